<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';

  type Props = { points: number; isAhead: boolean; goal?: number; spot?: string };
  let { points, isAhead, goal, spot }: Props = $props();
</script>

<span
  class={['points figure ratio', { isAhead }]}
  data-spot={spot}
  role="img"
  aria-label={t(isAhead ? 'points-ahead' : 'points', { points })}
>
  {#if isAhead}<svg viewBox="0 0 16 16">
      <path d="m8 1 2.1 4.6 5 .5-3.8 3.4 1.1 5L8 12l-4.4 2.5 1.1-5L.9 6.1l5-.5z" />
    </svg>{/if}
  <strong>{n(points)}</strong>{#if goal}<small>{t('out-of')}{n(goal)}</small>{/if}
</span>

<style>
  .points {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 1.5em;
    height: 1.35em;
    padding: 0 0.25em;
    border-radius: 0.35em;
    background: var(--sunken);
    line-height: 1;
  }
  .isAhead {
    background: var(--gold);
    color: var(--on-gold);
  }
  strong {
    font-size: 1.12em;
  }
  small {
    font-size: var(--small);
  }
  svg {
    width: 0.7em;
    margin-inline-end: 0.1em;
    fill: currentColor;
  }
</style>
