<script lang="ts">
  import { signed, t } from '../../lib/i18n.svelte';
  import Medal from '../../table/Medal.svelte';
  import { seatColour } from '../../table/seats';
  import NobleTile from './art/NobleTile.svelte';
  import type { Composer } from './composer.svelte';
  import { nobleLabel, nobleOf, total } from './pieces';

  let { composer }: { composer: Composer } = $props();

  const { view, aids } = $derived(composer);
</script>

<div class="nobles" role="group" aria-label={t('sp-nobles')}>
  {#each view.nobles as id (id)}
    {const piece = $derived(`noble:${id}`)}
    {const needs = $derived(total(nobleOf(id).needs))}
    <button
      class={[
        'piece',
        { target: composer.allows(`noble ${id}`), pointed: composer.isPointed(piece) },
      ]}
      data-piece={piece}
      aria-pressed={composer.focus === piece}
      onclick={(event) => composer.tap(event.currentTarget)}
    >
      <span class="unseen">{nobleLabel(id)}</span>
      <span class="tile"><NobleTile noble={nobleOf(id)} /></span>
      <span class="race" aria-hidden="true">
        {#each aids.nobles as lacks, seat (seat)}
          {const lacking = $derived(total(lacks[id]))}
          <span class="runner">
            <span class="count">
              <Medal {seat} /><span class="figure">{signed(-lacking)}</span>
            </span>
            <span class="bar" style:--seat={seatColour(seat)} style:--share={1 - lacking / needs}
            ></span>
          </span>
        {/each}
      </span>
    </button>
  {/each}
</div>

<style>
  .nobles {
    display: flex;
    justify-content: center;
    gap: var(--gap);
    min-height: 0;
  }
  .piece {
    container-type: size;
    display: flex;
    flex: 0 1 min(26%, 19cqh);
    flex-direction: column;
    gap: 2px;
    min-width: 0;
  }
  :global(.upright) .piece,
  :global(.sideways) .piece {
    flex-basis: 22%;
  }
  .tile {
    flex: 1;
    width: 100%;
    min-height: 0;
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
    gap: 3px;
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
  @container (height > 105px) and (width > 95px) {
    .count {
      display: flex;
    }
    .bar {
      display: none;
    }
    .runner {
      justify-content: center;
    }
  }
</style>
