<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { rivalsOf } from '../../table/seats';
  import type { BoardProps } from '../contract';
  import Actions from './Actions.svelte';
  import CardRow from './CardRow.svelte';
  import { Composer } from './composer.svelte';
  import { describe, hitsOn } from './events';
  import Notice from './Notice.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import PlayerPanel from './PlayerPanel.svelte';
  import RankTrack from './RankTrack.svelte';
  import type { View } from './types';

  let { session, view, log }: BoardProps<View> = $props();

  const composer = new Composer(
    () => view,
    () => session.legalMoves,
  );
  let inspected = $state<number | null>(null);

  const { names } = $derived(session);
  const rivals = $derived(rivalsOf(view.seat, view.players.length));
  const hand = $derived(view.seat === null ? [] : view.players[view.seat].hand);
  const offers = $derived.by(() => {
    const isWizardsCard = composer.step === 'build-at-once' && view.to_move === view.seat;
    return isWizardsCard ? view.aside.map((card) => `offer:${card}`) : composer.offers;
  });
  const news = $derived.by(() => {
    const lines = log.slice(-8).map((event) => describe(event, names));
    return lines.filter(Boolean).slice(-2).join(' · ');
  });

  // A selection belongs to the decision that it was made for.
  const decision = $derived(String(session.legalMoves));
  $effect.pre(() => {
    if (decision !== undefined) composer.clear();
  });
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && composer.clear()} />

{#snippet panel(seat: number, isCompact: boolean)}
  <PlayerPanel {session} {view} {seat} {composer} {isCompact} inspect={() => (inspected = seat)} />
{/snippet}

<div class="board">
  <RankTrack {view} {composer} {names} />
  <div class={['rivals', { few: rivals.length < 3 }]}>
    {#each rivals as seat (seat)}{@render panel(seat, rivals.length > 4)}{/each}
  </div>
  <div class="own">
    <Notice hits={hitsOn(view.seat, log)} {names} />
    {#if view.seat !== null}{@render panel(view.seat, false)}{/if}
  </div>
  <div class="cards">
    {#if view.seat !== null}
      <CardRow
        places={hand.map((card) => `hand:${card}`)}
        label={t('ci-your-hand')}
        {view}
        {composer}
        {names}
      />
    {/if}
    {#if offers.length}
      <div class="offers">
        <CardRow places={offers} label={t('ci-on-offer')} {view} {composer} {names} />
      </div>
    {/if}
  </div>
  <Actions {session} {view} {composer} {news} />
</div>

{#if inspected !== null}
  <PlayerDialog
    {view}
    seat={inspected}
    name={names[inspected]}
    onclose={() => (inspected = null)}
  />
{/if}

<style>
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto auto auto / minmax(0, 1fr);
    gap: 3px;
    height: 100%;
    max-width: 40rem;
    margin: 0 auto;
    padding-top: 3px;
  }
  .rivals {
    position: relative;
    display: grid;
    grid-auto-rows: minmax(min-content, 5.2rem);
    align-content: start;
    gap: 3px;
    padding: 1px;
    overflow-y: auto;
  }
  .few {
    grid-auto-rows: minmax(min-content, 10.5rem);
  }
  .own > :global(section) {
    height: 4.4rem;
  }
  .cards {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 84px;
    --piece-width: 58px;
    --piece-height: 74px;
  }
  .offers {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 168px;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--sunken);
    --row-wrap: wrap;
    --piece-width: 62px;
    --piece-height: 68px;
  }
  @media (width >= 860px) {
    .board {
      gap: 6px;
      max-width: none;
      --track-height: clamp(62px, 10vh, 96px);
    }
    .rivals {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-rows: minmax(min-content, 7rem);
      align-content: safe center;
      gap: 6px;
    }
    .few {
      grid-template-columns: minmax(0, 48rem);
      grid-auto-rows: minmax(min-content, 8rem);
      justify-content: center;
    }
    .own {
      width: min(100%, 48rem);
      margin: 0 auto;
    }
    .own > :global(section) {
      height: clamp(6.3rem, 14vh, 8rem);
    }
    .cards,
    .offers {
      --piece-width: clamp(66px, 10vh, 92px);
      --piece-height: clamp(88px, 13.5vh, 124px);
    }
    .cards {
      grid-auto-flow: column;
      grid-template-columns: minmax(25%, auto);
      justify-content: center;
      gap: 10px;
      min-height: calc(var(--piece-height) + 12px);
    }
    .offers {
      max-height: 250px;
      align-self: center;
    }
  }
</style>
