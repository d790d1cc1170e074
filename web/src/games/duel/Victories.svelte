<!-- How far a player has come toward each of the three victories. -->
<script lang="ts">
  import GemIcon from '../../jewels/art/GemIcon.svelte';
  import { n, t } from '../../lib/i18n.svelte';
  import Sign from './art/Sign.svelte';
  import { progressTexts } from './labels';
  import { catalog, progressOf } from './pieces';
  import type { Player } from './types';

  let { player, seat }: { player: Player; seat?: number } = $props();
</script>

<span class="victories" role="img" aria-label={progressTexts(player).join(' ')}>
  {#each progressOf(player) as { id, count, goal, gem } (id)}
    <span class="meter" data-spot="{id}-{seat}" style:--share="{(100 * count) / goal}%">
      {#if gem}<GemIcon {gem} />
      {:else}<Sign name={id === 'points' ? 'points' : id === 'crowns' ? 'crown' : 'joker'} />{/if}
      <span class="figure ratio">
        <strong data-fact>{n(count)}</strong><small>{t('out-of')}{n(goal)}</small>
      </span>
      {#each id === 'crowns' ? catalog.limits.royal_crowns : [] as crowns (crowns)}
        <i style:inset-inline-start="{(100 * crowns) / goal}%"></i>
      {/each}
    </span>
  {/each}
</span>

<style>
  .victories {
    display: grid;
    grid-area: victories;
    grid-auto-columns: 1fr;
    gap: 2px;
  }
  .meter {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0 0.15em 3px;
    border-radius: 0.3em 0.3em 0 0;
    background: var(--sunken);
    line-height: 1.08;
  }
  .meter::before,
  .meter::after,
  i {
    content: '';
    position: absolute;
    inset-block-end: 0;
    inset-inline-start: 0;
    height: 3px;
  }
  .meter::before {
    width: 100%;
    background: var(--line);
  }
  .meter::after {
    width: min(100%, var(--share));
    background: var(--accent);
  }
  /* The crowns that bring a royal. */
  i {
    z-index: 1;
    width: 2px;
    background: var(--panel);
  }
  small {
    color: var(--soft);
    font-size: var(--small);
  }
</style>
