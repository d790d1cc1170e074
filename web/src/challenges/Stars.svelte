<script lang="ts">
  import { t } from '../lib/i18n.svelte';

  let { count }: { count: number } = $props();
</script>

<span role="img" aria-label={t('solo-stars', { count })} data-stars={count}>
  {#each [1, 2, 3] as star (star)}
    <svg viewBox="0 0 24 24" class={{ won: star <= count }}>
      <path d="m12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6L2.5 9.5l6.6-.8z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }
  svg {
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: var(--line);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .won {
    fill: var(--gold);
    stroke: var(--accent);
  }
</style>
