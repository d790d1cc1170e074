<!-- Finds a card in two taps: its bonus, and then the card. -->
<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import GemIcon from '../art/GemIcon.svelte';
  import { cardOf, gemName } from '../pieces';
  import { GEMS, type Gem } from '../types';
  import Piece from './Piece.svelte';

  let { moves, choose }: { moves: string[]; choose: (move: string) => void } = $props();

  let bonus = $state<Gem>('white');
  const idOf = (move: string) => Number(move.split(' ').at(-1));
  const isNoble = $derived(moves[0]?.includes('noble'));
  const shown = $derived(
    isNoble || moves.length < 9 ? moves : moves.filter((own) => cardOf(idOf(own)).bonus === bonus),
  );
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
      <Piece id={idOf(move)} {isNoble} />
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
