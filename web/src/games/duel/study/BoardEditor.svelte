<!-- The board of tokens in the editor. A token is chosen, and then laid on each cell that is tapped. -->
<script lang="ts">
  import Chip from '../../../jewels/art/Chip.svelte';
  import { KINDS, type Token } from '../../../jewels/types';
  import { gemName } from '../../../jewels/words';
  import { t } from '../../../lib/i18n.svelte';
  import Coordinates from '../art/Coordinates.svelte';
  import { cellLabel } from '../labels';
  import { catalog, CELLS, placeOf, tokenAt } from '../pieces';

  let { board, onchange }: { board: string[]; onchange: (board: string[]) => void } = $props();

  const EMPTY = '.';
  /** With none chosen, a tap empties the cell. */
  let chosen = $state<Token>();

  function lay(cell: string) {
    const [x, y] = placeOf(cell);
    const letter = !chosen || tokenAt({ board }, cell) === chosen ? EMPTY : catalog.letters[chosen];
    onchange(board.with(y, [...board[y]].with(x, letter).join('')));
  }
</script>

{#snippet face(token?: Token)}
  {#if token}<Chip {token} />{:else}<span class="hollow"></span>{/if}
{/snippet}

<div class="stack" role="group" aria-label={t('du-board')}>
  <p class="soft">{t('du-editor-board')}</p>
  <div class="both">
    <div class="cells" data-repeats>
      {#each CELLS as cell (cell)}
        {const token = $derived(tokenAt({ board }, cell))}
        <button data-cell={cell} aria-label={cellLabel(cell, token)} onclick={() => lay(cell)}>
          {@render face(token)}
        </button>
      {/each}
      <Coordinates />
    </div>
    <div class="palette">
      {#each [...KINDS, undefined] as token (token)}
        <button
          data-lays={token ?? 'none'}
          aria-label={token ? gemName(token) : t('du-editor-empty')}
          aria-pressed={token === chosen}
          onclick={() => (chosen = token)}
        >
          {@render face(token)}
        </button>
      {/each}
    </div>
  </div>
</div>

<style>
  .both {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    font-size: 34px;
  }
  /* A cell's name says where it is, so the board is not mirrored in any language. */
  .cells {
    position: relative;
    display: grid;
    grid-template-columns: repeat(5, 40px);
    border-radius: 5px;
    background: #1c0f1a;
    color: #fff;
    direction: ltr;
  }
  .palette {
    display: grid;
    grid-template-columns: repeat(2, 40px);
  }
  button {
    display: grid;
    place-items: center;
    height: 40px;
    border-radius: 10px;
    /* The editor's verdict lies over the foot of the screen. */
    scroll-margin-bottom: 8rem;
  }
  [aria-pressed='true'] {
    background: var(--noted);
    box-shadow: inset 0 0 0 2px var(--focus);
  }
  .hollow {
    width: 0.8em;
    height: 0.8em;
    border: 1px dashed;
    border-radius: 50%;
    opacity: 0.5;
  }
</style>
