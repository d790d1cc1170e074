<script lang="ts">
  import { layout } from '../../lib/layout.svelte';
  import { clearOnNewPosition } from '../../table/choosing.svelte';
  import type { BoardProps } from '../../table/contract';
  import { sinceLastTurn } from '../../table/story';
  import Cells from './Cells.svelte';
  import Choices from './Choices.svelte';
  import { Composer } from './composer.svelte';
  import { PARTING_ACTS } from './events';
  import Mat from './Mat.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import Pyramid from './Pyramid.svelte';
  import type { Aids, DuelEvent, View } from './types';

  let { scene, host }: BoardProps<View, Aids> = $props();

  const composer = new Composer(
    () => scene,
    () => host,
  );

  let opened = $state<number>();
  /** The rival under the mouse, whose prices the pyramid shows in place of the viewer's. */
  let attended = $state<number>();

  const { view } = $derived(scene);
  const missed = $derived(sinceLastTurn(scene.log, view.seat, PARTING_ACTS) as DuelEvent[]);
  const fresh = $derived(missed.flatMap((event) => (event.type === 'refill' ? [event.card] : [])));
  const emptied = $derived(
    missed.flatMap((event) => ('cells' in event && event.seat !== view.seat ? event.cells : [])),
  );

  function formOf(seat: number) {
    if (layout.name === 'desk') return 'long';
    return layout.name === 'upright' && seat !== host.anchor ? 'tall' : 'wide';
  }

  clearOnNewPosition(composer);
</script>

{#snippet mat(seat: number)}
  <Mat
    {host}
    {composer}
    {seat}
    form={formOf(seat)}
    open={() => ([opened, attended] = [seat, undefined])}
    attend={(isOn) => (attended = isOn && seat !== view.seat ? seat : undefined)}
  />
{/snippet}

<div class="board">
  <Choices {host} {composer} {missed} />
  <div class="middle">
    <Cells {composer} {emptied} />
    <div class="rival">{@render mat(1 - host.anchor)}</div>
  </div>
  <Pyramid {composer} rival={attended} {fresh} />
  <div class="own">{@render mat(host.anchor)}</div>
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
    container: table / inline-size;
    display: grid;
    gap: max(3px, 0.6dvh);
    height: 100%;
  }
  .middle {
    display: contents;
  }
  .rival,
  .own {
    display: grid;
    grid-area: own;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
  }
  .rival {
    grid-area: rival;
  }
  /* The board of tokens grows until the rival beside it would be too narrow, and then the cards do. */
  :global(.upright) .board {
    display: flex;
    flex-direction: column;
  }
  :global(.upright) .board > :global(.pyramid) {
    flex: 1 1 0;
    order: -2;
  }
  :global(.upright) .board > :global(.dock) {
    flex: none;
    order: 1;
  }
  :global(.upright) .middle {
    container: middle / size;
    display: flex;
    flex: 1.42 1 0;
    flex-direction: row-reverse;
    gap: inherit;
    max-height: 57.5cqw;
    order: -1;
  }
  :global(.upright) .middle > :global(.area) {
    width: 100cqh;
  }
  :global(.upright) .rival {
    flex: 1;
  }
  @media (height >= 700px) {
    :global(.upright) .own :global(.mat.wide) {
      --holding-size: 2em;
    }
  }
  :global(.sideways) .board {
    grid-template:
      'rival cells' auto 'pyramid cells' minmax(0, 1fr) 'pyramid dock' auto 'own dock' auto
      / minmax(0, 1.45fr) minmax(0, 1fr);
  }
  :global(.sideways) .board > :global(.dock) {
    min-height: 9em;
  }
  :global(.desk) .board {
    grid-template:
      'rival rival' auto 'pyramid cells' minmax(0, 1fr) 'own own' auto 'dock dock' auto
      / minmax(0, 1.4fr) minmax(0, 1fr);
    gap: 0.7em 1.2em;
  }
</style>
