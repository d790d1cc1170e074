<!-- Finds a card in two taps: its bonus, and then the card. -->
<script lang="ts">
  import GemIcon from '../../../jewels/art/GemIcon.svelte';
  import { GEMS, type Gem } from '../../../jewels/types';
  import { gemName } from '../../../jewels/words';
  import { t } from '../../../lib/i18n.svelte';
  import Picture from '../Picture.svelte';
  import { cardOf } from '../pieces';

  // Splendor's pieces look the same at every table.
  // eslint-disable-next-line svelte/no-unused-props
  let { moves, choose }: { moves: string[]; choose: (move: string) => void; view?: unknown } =
    $props();

  let bonus = $state<Gem>('white');
  const idOf = (move: string) => Number(move.split(' ').at(-1));
  const kind = $derived(moves[0]?.match(/noble|city|post/)?.[0] ?? 'card');
  const fits = (move: string) => [bonus, 'copy', 'none'].includes(cardOf(idOf(move)).bonus);
  const shown = $derived(kind !== 'card' || moves.length <= 10 ? moves : moves.filter(fits));
</script>

{#if shown !== moves}
  <div class="row gems" role="group" aria-label={t('companion-bonus')}>
    {#each GEMS as gem (gem)}
      <button
        class={['button', { primary: gem === bonus }]}
        data-bonus={gem}
        aria-label={gemName(gem)}
        aria-pressed={gem === bonus}
        onclick={() => (bonus = gem)}
      >
        <GemIcon {gem} />
      </button>
    {/each}
  </div>
{/if}
<div class="row wrap">
  {#each shown as move (move)}
    <button data-pick={move} onclick={() => choose(move)}>
      <Picture piece="{kind}:{idOf(move)}" />
    </button>
  {/each}
</div>

<style>
  .gems {
    gap: 4px;
    font-size: 26px;
  }
  .gems .button {
    flex: 1;
    padding: 0;
  }
</style>
