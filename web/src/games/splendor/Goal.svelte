<!-- A noble, a city or a trading post, above the race for it. -->
<script lang="ts">
  import { signed } from '../../lib/i18n.svelte';
  import Medal from '../../table/Medal.svelte';
  import { seatColour } from '../../table/seats';
  import type { Composer } from './composer.svelte';
  import { distanceTo, goalsHeld, steps } from './goals';
  import { labelOf, needsOf } from './labels';
  import { parts } from './pieces';
  import Tile from './Tile.svelte';

  let { piece, composer }: { piece: string; composer: Composer } = $props();

  const { view, aids } = $derived(composer);
  const { kind } = $derived(parts(piece));
  const holders = $derived(
    [...view.players.keys()].filter((seat) => goalsHeld(view.players[seat]).includes(piece)),
  );
</script>

<button
  class={['piece', kind, { target: composer.isTarget(piece), pointed: composer.isPointed(piece) }]}
  data-chance={composer.chanceAt(piece)}
  data-piece={piece}
  aria-pressed={composer.focus === piece}
  onclick={(event) => composer.tap(event.currentTarget)}
>
  <span class="unseen">{labelOf(piece)}</span>
  <span class="tile">
    <Tile {piece} />
    {#if kind !== 'post' && holders.length}<span class="holder">
        <Medal seat={holders[0]} />
      </span>{/if}
  </span>
  <span class="race" aria-hidden="true">
    {#each view.players.keys() as seat (seat)}
      {const distance = $derived(distanceTo(aids, seat, piece))}
      <span class="runner">
        {#if distance}
          <span class="count">
            <Medal {seat} /><span class="figure">{signed(-steps(distance))}</span>
          </span>
          <span
            class="bar"
            style:--seat={seatColour(seat)}
            style:--share={1 - steps(distance) / steps(needsOf(piece))}
          ></span>
        {:else if kind === 'post'}<span class="arms"><Medal {seat} /></span>{/if}
      </span>
    {/each}
  </span>
</button>

<style>
  .piece {
    container-type: size;
    display: flex;
    flex: 0 1 min(26%, 19cqh);
    flex-direction: column;
    gap: 2px;
    min-width: 0;
  }
  :global(.upright) .noble,
  :global(.sideways) .noble {
    flex-basis: 22%;
  }
  .city,
  .post {
    flex-basis: 32%;
  }
  .tile {
    position: relative;
    flex: 1;
    width: 100%;
    min-height: 0;
  }
  .holder {
    position: absolute;
    top: 2px;
    inset-inline-end: 2px;
    display: flex;
  }
  .city .holder {
    inset: 2px 2px auto auto;
  }
  .race {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px 3px;
    width: 100%;
  }
  .runner {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    min-width: 0;
    min-height: 5px;
  }
  .count {
    display: none;
    align-items: center;
    gap: 2px;
    color: #fff;
    font-size: var(--small);
    line-height: 1;
  }
  .bar {
    flex: 1;
    height: 5px;
    overflow: hidden;
    border-radius: 2px;
    background: #fffaee;
  }
  .bar::before {
    content: '';
    display: block;
    width: calc(100% * var(--share));
    height: 100%;
    background: var(--seat);
  }
  .post .race,
  .city .race {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-columns: none;
    gap: 2px;
  }
  .post .race {
    gap: 1px;
    height: max(13px, 1.1em);
    padding-inline: 4%;
  }
  .arms {
    display: contents;
  }
  .arms > :global(span) {
    flex: 0 1 2em;
    min-width: 0;
    height: 100%;
  }
  @container (height > 105px) and (width > 95px) {
    .count {
      display: flex;
    }
    .bar {
      display: none;
    }
  }
</style>
