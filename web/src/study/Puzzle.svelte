<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameUi, StudyUi } from '../games/contract';
  import { api } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import type { TableEvent } from '../lib/types';
  import Failure from '../ui/Failure.svelte';
  import AdviceText from './AdviceText.svelte';
  import { listPuzzles, markSolved } from './puzzles';
  import StudyScreen from './StudyScreen.svelte';

  let { game, id, ui, study }: { game: string; id: number; ui: GameUi; study: StudyUi } = $props();

  interface Attempt {
    status: 'playing' | 'solved' | 'failed';
    view: { seat: number; players: unknown[] };
    events: (TableEvent & { step: number })[];
    legal_moves: string[];
    solution: string;
  }

  let moves: string[] = [];
  let shown = $state.raw<Attempt>();
  let failure = $state.raw<unknown>();
  let isBusy = $state(false);
  let showsSolution = $state(false);
  let order = $state.raw<number[]>([]);

  async function tryMoves(wanted: string[]) {
    isBusy = true;
    try {
      shown = await api<Attempt>(`/puzzles/${game}/${id}`, { body: { moves: wanted } });
      [moves, showsSolution] = [wanted, false];
      if (shown.status === 'solved') markSolved(game, id);
    } finally {
      isBusy = false;
    }
  }

  onMount(() => {
    const listed = listPuzzles(game).then((all) => (order = all.map((puzzle) => puzzle.id)));
    Promise.all([listed, tryMoves([])]).catch((error) => (failure = error));
  });

  const names = $derived(
    shown?.view.players.map((_, seat) => t(seat === shown!.view.seat ? 'you' : 'rival')) ?? [],
  );
  const session = $derived({
    names,
    legalMoves: isBusy ? [] : (shown?.legal_moves ?? []),
    play: async (...more: string[]) => void (await attempt(() => tryMoves([...moves, ...more]))),
  });
  const log = $derived(shown?.events.map((event) => ({ ...event, version: event.step })) ?? []);
  const next = $derived(order[order.indexOf(id) + 1]);
  const reveal = () => attempt(() => tryMoves([]).then(() => (showsSolution = true)));
</script>

{#if failure}
  <main><Failure error={failure} /></main>
{:else if shown}
  {const { status, view, solution } = $derived(shown)}
  <StudyScreen title={t('puzzle-number', { number: order.indexOf(id) + 1 })}>
    {#snippet board()}<ui.Board {session} {view} {log} />{/snippet}
    {#snippet controls()}
      <div class="row bar">
        <div class="grow" role="status" data-status={status}>
          {#if showsSolution}
            {const advice = $derived({
              move: solution,
              reason: { code: 'forced-win', details: {} },
            })}
            <AdviceText {advice} {view} {names} {study} />
          {:else}
            <p class={{ good: status === 'solved', bad: status === 'failed' }}>
              {t(`puzzle-${status}`)}
            </p>
          {/if}
        </div>
        {#if status === 'failed'}
          <button class="button primary" onclick={() => attempt(() => tryMoves([]))}>
            {t('try-again')}
          </button>
        {:else if status === 'solved' && next}
          <a class="button primary" href="/puzzles/{game}/{next}">{t('puzzle-next')}</a>
        {/if}
      </div>
    {/snippet}
    <section class="panel stack">
      <p>{t('puzzle-about')}</p>
      <div class="row wrap">
        <button class="button" onclick={reveal}>{t('puzzle-solution')}</button>
        <a class="button" href="/puzzles/{game}">{t('puzzles')}</a>
      </div>
    </section>
  </StudyScreen>
{/if}

<style>
  .bar {
    min-height: 48px;
    padding-inline: 0.4rem;
  }
</style>
