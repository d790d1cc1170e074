<script lang="ts">
  import type { PuzzleProgress as Attempt, Refutation } from '../../lib/openapi';
  import { onMount } from 'svelte';
  import { api } from '../../lib/api';
  import { listOf, t } from '../../lib/i18n.svelte';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, Host, Scene, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import Failure from '../../ui/Failure.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { sceneAfter } from '../frames';
  import { CHANCE } from '../types';
  import { namesAround } from '../words';
  import { listPuzzles, markShown, markSolved, wasShown } from './puzzles';

  let { game, id, ui, study }: { game: string; id: number; ui: GameUi; study: StudyUi } = $props();

  /** The solver's gestures so far. */
  let gestures = $state.raw<string[][]>([]);
  let shown = $state.raw<Attempt>();
  let scene = $state.raw<Scene>();
  let failure = $state.raw<unknown>();
  let isBusy = $state(false);
  let showsSolution = $state(false);
  let order = $state.raw<number[]>([]);

  async function tryOut(wanted: string[][]) {
    if (isBusy) return;
    isBusy = true;
    try {
      shown = await api<Attempt>(`/puzzles/${game}/${id}`, {
        body: { moves: wanted.flat() },
        patience: 60_000,
      });
      const before = wanted.length > gestures.length ? scene : undefined;
      scene = sceneAfter(before, shown.refutation ?? shown);
      [gestures, showsSolution] = [wanted, false];
      if (shown.status === 'solved' && !wasShown(game, id)) markSolved(game, id);
    } finally {
      isBusy = false;
    }
  }

  onMount(() => {
    const listed = listPuzzles(game).then((all) => (order = all.map((puzzle) => puzzle.id)));
    Promise.all([listed, tryOut([])]).catch((error) => (failure = error));
  });

  const title = $derived(t('puzzle-number', { number: order.indexOf(id) + 1 }));
  const next = $derived(order[order.indexOf(id) + 1]);
  const { names, solver } = $derived.by(() => {
    const [seat, players] = [shown?.view.seat ?? 0, shown?.view.players.length ?? 0];
    const lettered = namesAround(seat, players, t('puzzle-solver'));
    const named = lettered.map((name, at) => (players === 2 && at !== seat ? t('rival') : name));
    return { names: named, solver: seat };
  });

  /** From where the solver stands, unless the win is gone there. */
  const reveal = () =>
    attempt(async () => {
      if (shown!.status !== 'solved') markShown(game, id);
      if (!shown!.next_move) await tryOut([]);
      showsSolution = true;
    });

  /** What the others answer, or else the best that the solver has left; and how that ends. */
  function refutationText({ line, scores, winners }: Refutation): string {
    const answer = line.find(({ seat }) => seat !== solver && seat !== CHANCE);
    const own = line.filter(({ seat, move }) => seat === solver && !['end', 'pay'].includes(move));
    const inWords = (move: string) => study.describeMove(move, names);
    const rival = Math.max(...scores.filter((_, seat) => seat !== solver));
    const end = !winners.length ? 'goes-on' : winners.includes(solver) ? 'shared' : 'lost';
    return [
      answer && t('puzzle-answer', { name: names[answer.seat], move: inWords(answer.move) }),
      !answer &&
        own.length > 0 &&
        t('puzzle-best-left', {
          moves: listOf(
            own.map(({ move }) => inWords(move)),
            'unit',
          ),
        }),
      t(`puzzle-end-${end}`, { own: scores[solver], rival }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  const host: Host | undefined = $derived(
    shown && {
      title,
      names,
      anchor: solver,
      legalMoves: shown.legal_moves,
      isBusy,
      advised: showsSolution ? [shown.next_move ?? shown.solution] : [],
      note: shown.status === 'playing' ? note : undefined,
      controls: shown.status === 'playing' ? undefined : controls,
      play: (moves: string[]) => attempt(() => tryOut([...gestures, moves])),
      takeBack: () => attempt(() => tryOut(gestures.slice(0, -1))),
    },
  );
</script>

<svelte:head><title>{title}</title></svelte:head>

{#snippet note()}
  <p data-status="playing">
    {#if showsSolution}
      {t('puzzle-move', { move: study.describeMove(shown!.next_move ?? shown!.solution, names) })}
    {:else}{t('puzzle-goal', { turns: shown!.turns_left ?? 0 })}{/if}
  </p>
{/snippet}

{#snippet controls()}
  {const isSolved = $derived(shown!.status === 'solved')}
  {const isHelped = $derived(isSolved && wasShown(game, id))}
  <p class="outcome" role="status" data-status={shown!.status}>
    <strong class={{ good: isSolved && !isHelped, bad: !isSolved }}>
      {t(isHelped ? 'puzzle-helped' : `puzzle-${shown!.status}`)}
    </strong>
    {#if shown!.refutation}<span data-refutation>{refutationText(shown!.refutation)}</span>{/if}
  </p>
  {#if !isSolved}
    <button class="button primary" onclick={() => attempt(() => tryOut([]))}>
      {t('try-again')}
    </button>
  {:else if next}<a class="button primary" href="puzzles/{game}/{next}">{t('puzzle-next')}</a>{/if}
{/snippet}

{#if failure}
  <main><Failure error={failure} /></main>
{:else if scene && host}
  <Table {game} {ui} {scene} {host} version={gestures.length}>
    {#snippet tools()}<IconButton
        icon="hint"
        label={t('puzzle-solution')}
        key="H"
        onclick={reveal}
      />{/snippet}
    {#snippet menu()}
      <p>{t(`puzzle-about-${game}`)}</p>
      <a class="button" href="puzzles/{game}">{t('puzzles')}</a>
    {/snippet}
  </Table>
{/if}

<style>
  .outcome {
    flex: 1 1 12em;
  }
</style>
