<!-- A noble, a city or a trading post, above the race for it. -->
<script lang="ts">
  import { n, signed, t } from '../../lib/i18n.svelte';
  import Medal from '../../table/Medal.svelte';
  import { seatColour } from '../../table/seats';
  import type { Composer } from './composer.svelte';
  import { distanceTo, goalsHeld, isOutOfReach, steps } from './goals';
  import { labelOf, needsOf } from './labels';
  import { parts } from './pieces';
  import Tile from './Tile.svelte';

  let { piece, composer }: { piece: string; composer: Composer } = $props();

  const { view, aids } = $derived(composer);
  const { kind } = $derived(parts(piece));
  const isVoid = $derived(isOutOfReach(view, aids, piece));
  const needed = $derived(steps(needsOf(piece)));
  const label = $derived(labelOf(piece));
  const holders = $derived(
    [...view.players.keys()].filter((seat) => goalsHeld(view.players[seat]).includes(piece)),
  );

  const lackText = (count: number) => (count ? signed(-count) : n(0));
</script>

<button
  class={[
    'piece',
    kind,
    { isVoid, target: composer.isTarget(piece), pointed: composer.isPointed(piece) },
  ]}
  data-chance={composer.chanceAt(piece)}
  data-piece={piece}
  aria-pressed={composer.focus === piece}
  onclick={(event) => composer.tap(event.currentTarget)}
>
  <span class="unseen">{label} {isVoid ? t('sp-post-out-of-reach') : ''}</span>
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
            <Medal {seat} /><span class="figure">{lackText(steps(distance))}</span>
          </span>
          <span
            class="bar"
            style:--seat={seatColour(seat)}
            style:--share={1 - steps(distance) / needed}
          ></span>
        {:else if kind === 'post' && holders.includes(seat)}<span class="arms">
            <Medal {seat} />
          </span>{/if}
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
    flex-basis: 33%;
  }
  .isVoid .tile {
    filter: grayscale(1) brightness(0.75);
  }
  .isVoid .tile::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(to top right, #0000 46%, #000a 48% 52%, #0000 54%);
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
    grid-auto-rows: 1fr;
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
  @container (height < 46px) {
    /* A low tile has no free corner, so its holder's badge hangs below its points. */
    .holder {
      top: calc(100% - 6px);
      inset-inline: 0 auto;
    }
    .city .holder {
      inset: calc(100% - 6px) auto auto 0;
    }
    .holder > :global(span) {
      min-width: 13px;
      height: 13px;
    }
    .race {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template-columns: none;
      gap: 1px;
    }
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
