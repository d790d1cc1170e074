<script lang="ts">
  import { rivalsOf } from '../../table/seats';
  import type { BoardProps } from '../contract';
  import Actions from './Actions.svelte';
  import Bank from './Bank.svelte';
  import { Composer } from './composer.svelte';
  import { describe, sinceOwnMove } from './events';
  import Market from './Market.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import PlayerPanel from './PlayerPanel.svelte';
  import type { View } from './types';

  let { session, view, log }: BoardProps<View> = $props();

  const composer = new Composer(
    () => view,
    () => session.legalMoves,
  );
  let inspected = $state<number | null>(null);
  const rivals = $derived(rivalsOf(view.seat, view.players.length));
  const recent = $derived(sinceOwnMove(log, view.seat));
  const fresh = $derived(recent.flatMap((event) => (event.type === 'refill' ? [event.card] : [])));
  const news = $derived.by(() => {
    const act = recent.findLast((event) =>
      /^(take|reserve|reserve-deck|buy|pass)$/.test(event.type),
    );
    return act && 'seat' in act && act.seat !== view.seat ? `${describe(act, session.names)}.` : '';
  });

  // A selection belongs to the position that it was made in.
  const position = $derived(JSON.stringify(view));
  $effect.pre(() => {
    if (position) composer.selection = null;
  });
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && (composer.selection = null)} />

{#snippet panel(seat: number)}
  <PlayerPanel {session} {view} {seat} {composer} inspect={() => (inspected = seat)} />
{/snippet}

<div class="board">
  <div class={['rivals', { crowded: rivals.length > 1 }]}>
    {#each rivals as seat (seat)}{@render panel(seat)}{/each}
  </div>
  <Market {view} {composer} {fresh} />
  <Bank {view} {composer} />
  <div class="own">
    {#if view.seat !== null}{@render panel(view.seat)}{/if}
  </div>
  <div class="actions"><Actions {session} {view} {composer} {news} /></div>
</div>

{#if inspected !== null}
  <PlayerDialog
    player={view.players[inspected]}
    seat={inspected}
    name={session.names[inspected]}
    onclose={() => (inspected = null)}
  />
{/if}

<style>
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
    gap: 5px;
    height: 100%;
    max-width: 40rem;
    margin: 0 auto;
  }
  .rivals {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;
  }

  @media (width >= 860px) {
    .board {
      grid-template: minmax(0, 1fr) auto auto / clamp(17rem, 23vw, 21rem) minmax(0, 1fr) 5.5rem;
      gap: 12px;
      max-width: none;
      --bank-direction: column;
      --chip: clamp(52px, 9vh, 76px);
    }
    .rivals {
      grid-area: 1 / 1;
      grid-auto-flow: row;
      align-content: start;
      gap: 8px;
      padding: 1px;
      overflow-y: auto;
    }
    .own {
      grid-area: 2 / 1 / 4;
    }
    .board > :global(section) {
      grid-row: 1 / 3;
    }
    .actions {
      grid-area: 3 / 2 / 4 / 4;
    }
  }
</style>
