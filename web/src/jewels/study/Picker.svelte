<!-- Finds a piece among some deals. Of many cards, it asks first for the bonus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import GemIcon from '../art/GemIcon.svelte';
  import { GEMS, type Gem } from '../types';
  import { gemName } from '../words';

  interface Props {
    moves: string[];
    choose: (move: string) => void;
    /** The piece that a deal names, as `kind:id`. */
    pieceOf: (move: string) => string;
    cardOf: (id: number) => { bonus: string };
    picture: Snippet<[piece: string]>;
  }
  let { moves, choose, pieceOf, cardOf, picture }: Props = $props();

  const MOST_AT_ONCE = 10;
  let bonus = $state<Gem>('white');

  /** A card of no one colour is shown with each. */
  function fits(move: string): boolean {
    const [kind, id] = pieceOf(move).split(':');
    const own = kind === 'card' ? cardOf(Number(id)).bonus : undefined;
    return own === bonus || !GEMS.some((gem) => gem === own);
  }

  const isFiltered = $derived(moves.length > MOST_AT_ONCE && pieceOf(moves[0]).startsWith('card'));
</script>

{#if isFiltered}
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
  {#each isFiltered ? moves.filter(fits) : moves as move (move)}
    {const [kind, name] = $derived(pieceOf(move).split(':'))}
    <button
      class={{ token: kind === 'token' }}
      data-pick={move}
      aria-label={kind === 'token' ? gemName(name as Gem) : undefined}
      onclick={() => choose(move)}
    >
      {@render picture(pieceOf(move))}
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
  .token {
    font-size: 30px;
  }
</style>
