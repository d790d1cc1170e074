<!-- The board of tokens, with its spiral. An empty cell shows its place in the next replenishing. -->
<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import { n, t } from '../../lib/i18n.svelte';
  import Coordinates from './art/Coordinates.svelte';
  import Sign from './art/Sign.svelte';
  import { takeOf, type Composer } from './composer.svelte';
  import { Drag } from './dragging.svelte';
  import { cellLabel } from './labels';
  import PieceButton from './PieceButton.svelte';
  import { catalog, CELLS, placeOf, tokenAt } from './pieces';

  /** `emptied` are the cells that the rival has just taken from. */
  let { composer, emptied }: { composer: Composer; emptied: string[] } = $props();

  const drag = new Drag(() => composer);
  const path = (cells: string[]) => `M${cells.map(placeOf).join(' ')}`;

  /** A mouse that comes back to where its drag began also clicks there. */
  let wasDragged = false;

  const { view, aids } = $derived(composer);
  const line = $derived(drag.line ?? composer.cells);
  const givesPrivilege = $derived(aids.outcomes[takeOf(line)]?.gives_privilege);
</script>

<svelte:window
  onpointermove={(event) => drag.move(event)}
  onpointerup={() => ((wasDragged = Boolean(drag.line)), drag.end())}
  onpointercancel={() => drag.cancel()}
  onkeydown={() => (wasDragged = false)}
/>

<section class="area layer" aria-label={t('du-board')}>
  <div
    class={['cells', { isReplenishing: composer.focus === 'bag' }]}
    role="presentation"
    data-kept-clear
    onpointerdown={(event) => drag.begin(event, event.currentTarget)}
    onclickcapture={(event) => wasDragged && event.stopPropagation()}
  >
    <svg
      viewBox="-0.5 -0.5 5 5"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={path(catalog.spiral)} stroke="#efc35c38" stroke-width="0.09" />
      {#if line.length > 1}<path d={path(line)} stroke="var(--gold)" stroke-width="0.5" />{/if}
    </svg>
    {#each CELLS as cell (cell)}
      {const token = $derived(tokenAt(view, cell))}
      {#if token}
        <PieceButton
          piece="cell:{cell}"
          label={cellLabel(cell, token)}
          {composer}
          isChosen={line.includes(cell) || composer.gold === cell}
          class={['cell', { takable: token !== 'gold' }]}
        >
          <Chip {token} spot="cell-{cell}" />
          {#if givesPrivilege && cell === line.at(-1)}
            <span class="gives"><Sign name="scroll" /></span>
          {/if}
        </PieceButton>
      {:else}
        {const place = $derived(aids.refill.indexOf(cell) + 1)}
        <span
          class={['hollow', { place, emptied: emptied.includes(cell) }]}
          data-piece="cell:{cell}"
          role="img"
          aria-label={place ? t('du-cell-due', { cell, place }) : cellLabel(cell)}
        >
          {place ? n(place) : ''}
        </span>
      {/if}
    {/each}
    <Coordinates />
  </div>
</section>

<style>
  .area {
    container-type: size;
    z-index: 1;
    display: grid;
    grid-area: cells;
    place-items: center;
  }
  /* A cell's name says where it is, so the board is not mirrored in any language. */
  .cells {
    position: relative;
    display: grid;
    grid-template: repeat(5, 1em) / repeat(5, 1em);
    border-radius: 0.12em;
    background: #1c0f1acc;
    box-shadow: inset 0 0 0 1px #efc35c88;
    font-size: 20cqmin;
    direction: ltr;
    touch-action: none;
  }
  svg {
    position: absolute;
    inset: 0;
  }
  .cells :global(.cell) {
    display: grid;
    place-items: center;
    border-radius: 50%;
    font-size: 0.88em;
    touch-action: none;
  }
  .cells :global(.cell:not(:focus-visible)) {
    box-shadow: none;
  }
  .cells :global(.cell.piece[aria-pressed='true']) {
    translate: none;
  }
  .cells :global(.cell.target > .chip) {
    box-shadow:
      0 0 0 2px var(--go),
      0 0 9px var(--go);
  }
  .cells :global(.cell[aria-pressed='true'] > .chip) {
    box-shadow:
      0 0 0 1.5px var(--night),
      0 0 0 4px var(--gold);
  }
  /* Above the first row, a chance would cover the cards' costs. */
  .cells :global(.cell[data-chance]::after) {
    inset-block: auto -3px;
  }
  .gives {
    position: absolute;
    inset: -0.2em -0.2em auto auto;
    padding: 0.12em;
    border-radius: 50%;
    background: #c0263a;
    box-shadow: 0 0 0 1px #fff;
    font-size: 0.42em;
  }
  .hollow {
    position: relative;
    display: grid;
    place-items: center;
    margin: 3cqmin;
    border: 1px solid #ffffff1f;
    border-radius: 50%;
    background: #25141f;
    color: #d9c28c;
    font-size: max(12px, 0.26em);
    line-height: 1;
  }
  .place {
    border: 1px dashed #efc35c99;
  }
  .emptied {
    box-shadow: 0 0 0 2px #b18cf5;
  }
  .isReplenishing .place {
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
  }
</style>
