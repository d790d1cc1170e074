<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { layout } from '../../lib/layout.svelte';
  import { clearOnNewPosition } from '../../table/choosing.svelte';
  import type { BoardProps } from '../../table/contract';
  import { rivalsOf } from '../../table/seats';
  import { sinceLastTurn } from '../../table/story';
  import Bank from './Bank.svelte';
  import Choices from './Choices.svelte';
  import { Composer } from './composer.svelte';
  import { PARTING_ACTS } from './events';
  import Market from './Market.svelte';
  import Mat from './Mat.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import type { Aids, SplendorEvent, View } from './types';

  let { scene, host }: BoardProps<View, Aids> = $props();

  const composer = new Composer(
    () => scene,
    () => host,
  );
  const isTall = new MediaQuery('min-height: 820px');

  let opened = $state<number>();
  /** The rival under the mouse, whose prices the market shows in place of the viewer's. */
  let attended = $state<number>();

  const { view } = $derived(scene);
  const rivals = $derived(rivalsOf(host.anchor, view.players.length));
  const missed = $derived(sinceLastTurn(scene.log, view.seat, PARTING_ACTS) as SplendorEvent[]);
  const fresh = $derived(missed.flatMap((event) => (event.type === 'refill' ? [event.card] : [])));

  /** Two mats on a large screen have room for every card that was bought. */
  const isDuel = $derived(layout.name === 'desk' && rivals.length === 1 && isTall.current);

  function formOf(seat: number) {
    const isCrowded = seat !== host.anchor && rivals.length > 1;
    if (layout.name === 'upright')
      return isCrowded ? (isTall.current && innerWidth > 600 ? 'tall' : 'tight') : 'wide';
    const isCramped = layout.name === 'sideways' || (rivals.length > 2 && !isTall.current);
    return isCrowded && isCramped ? 'tight' : 'tall';
  }

  clearOnNewPosition(composer);
</script>

{#snippet mat(seat: number)}
  <Mat
    {host}
    {composer}
    {seat}
    form={formOf(seat)}
    showsBought={isDuel}
    open={() => ([opened, attended] = [seat, undefined])}
    attend={(isOn) => (attended = isOn && seat !== view.seat ? seat : undefined)}
  />
{/snippet}

<div class={['board', { isDuel, noNobles: !view.nobles.length }]}>
  <Choices {host} {composer} {missed} />
  <Bank {composer} />
  <Market {composer} rival={attended} {fresh} />
  <div class="own">{@render mat(host.anchor)}</div>
  <div class="rivals">
    {#each rivals as seat (seat)}{@render mat(seat)}{/each}
  </div>
</div>

{#if opened !== undefined}
  <PlayerDialog
    {scene}
    seat={opened}
    name={host.names[opened].label}
    onclose={() => (opened = undefined)}
  />
{/if}

<style>
  .board {
    display: grid;
    grid-template:
      'rivals' auto 'market' minmax(0, 1fr)
      'bank' auto 'own' auto 'dock' auto / minmax(0, 1fr);
    gap: 0.35em;
    height: 100%;
  }
  .rivals,
  .own {
    display: grid;
    gap: 0.3em;
    min-height: 0;
  }
  .own {
    grid-area: own;
  }
  .rivals {
    grid-area: rivals;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  /* With no noble to set aside, that sign on an Orient card promises nothing. */
  .noNobles :global(.gift .emblem-noble) {
    display: none;
  }
  @media (height < 620px) {
    :global(.upright) .board {
      gap: 3px;
    }
    :global(.upright) .board :global(.wide) {
      row-gap: 1px;
      padding: 2px 4px;
      --holding-size: 1.4em;
    }
    :global(.upright) .board :global(.tight) {
      padding-block: 1px;
      --holding-size: 1.33em;
    }
  }
  :global(.upright) .rivals :global(.tall) {
    height: 10em;
    --holding-size: 1.5em;
  }
  :global(.sideways) .board {
    grid-template:
      'rivals market bank' auto
      'rivals market dock' minmax(0, 1fr)
      'own market dock' 9.9em / minmax(11.3em, 1fr) minmax(0, 2.8fr) minmax(11.4em, 1.15fr);
  }
  :global(.sideways) .own :global(.mat) {
    gap: 1px;
    padding: 1px 3px 2px;
    --holding-size: 1.4em;
  }
  :global(.sideways) .rivals,
  :global(.desk) .rivals {
    grid-auto-flow: row;
    grid-auto-rows: minmax(0, 15em);
  }
  :global(.sideways) .rivals {
    gap: 2px;
  }
  :global(.sideways) .rivals :global(.mat) {
    padding-block: 1px;
    --holding-size: 1.33em;
  }
  @media (height < 356px) {
    :global(.sideways) .board {
      grid-template-rows: auto minmax(0, 1fr) 8.4em;
    }
    :global(.sideways) .rivals :global(.tight) {
      gap: 0;
      --holding-size: 1.2em;
    }
    :global(.sideways) .own :global(.tall) {
      --holding-size: 1.2em;
    }
  }
  :global(.desk) .board {
    grid-template:
      'rivals market bank' minmax(0, 1fr)
      'own market bank' 10em
      'own dock dock' auto / minmax(17em, 21em) minmax(24em, 1fr) auto;
    gap: 0.7em 1em;
  }
  :global(.desk) .isDuel {
    grid-template-rows: minmax(0, 1fr) calc(50% - 6.3em) auto;
  }
  :global(.desk) .isDuel .rivals {
    grid-auto-rows: minmax(0, 1fr);
  }
  :global(.desk) .rivals {
    gap: 0.55em;
  }
  :global(.desk) .board:not(.isDuel) .rivals :global(.tall) {
    --holding-size: 1.7em;
  }
</style>
