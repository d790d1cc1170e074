<script lang="ts">
  import { onMount } from 'svelte';
  import { asVisitor } from '../../lib/guest';
  import { listOf, t } from '../../lib/i18n.svelte';
  import type { PuzzleProgress, Refutation } from '../../lib/openapi';
  import { Person } from '../../lib/person';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { patience } from '../asking';
  import { Session } from '../session.svelte';
  import { CHANCE } from '../types';
  import Unanswered from '../Unanswered.svelte';
  import { namesAround } from '../words';
  import { begun, markShown, markSolved, wasShown } from './puzzles';

  interface Props {
    game: string;
    id: number;
    /** The ids of all the game's puzzles. */
    order: number[];
    ui: GameUi;
    study: StudyUi;
  }
  let { game, id, order, ui, study }: Props = $props();

  /** A step is the solver's gestures so far. */
  const session = new Session<string[][], PuzzleProgress>({
    ask: (gestures) =>
      asVisitor.post('/api/puzzles/{game}/{puzzle_id}', {
        path: { game, puzzle_id: id },
        body: { moves: gestures.flat() },
        patience,
      }),
    keep(gestures, answer) {
      const isUnderWay = gestures.length > 0 && (!answer || answer.status === 'playing');
      const slot = begun.at(game);
      if (isUnderWay) slot.write({ id, gestures });
      else if (slot.read()?.id === id) slot.remove();
      if (answer?.status === 'solved' && !wasShown(game, id)) markSolved(game, id);
    },
    isSequel: (now, before) => now.step.length > before.step.length,
    frameOf: (answer) => answer.refutation ?? answer,
  });
  /** The answer whose next move the solver has asked to see. */
  let revealed = $state.raw<PuzzleProgress>();

  const gestures = $derived(session.shown?.step ?? []);
  const shown = $derived(session.shown?.answer);
  const showsSolution = $derived(revealed === shown);
  const tryOut = (wanted: string[][]) => attempt(() => session.play(wanted));

  onMount(() => {
    const kept = begun.at(game).read();
    void (kept?.id === id ? session.open(kept.gestures, []) : session.open([]));
  });

  const title = $derived(t('puzzle-number', { number: order.indexOf(id) + 1 }));
  const next = $derived(order[order.indexOf(id) + 1]);
  const { names, solver } = $derived.by(() => {
    const [seat, players] = [shown?.view.seat ?? 0, shown?.view.players.length ?? 0];
    const lettered = namesAround(seat, players);
    const rival = new Person(t('rival'), 'masculine');
    const named = lettered.map((name, at) => (players === 2 && at !== seat ? rival : name));
    return { names: named, solver: seat };
  });

  /**
   * Shows the next move of the solution. If the solver has already lost the win, it first goes back
   * to the start.
   */
  async function reveal() {
    if (shown!.status !== 'solved') markShown(game, id);
    if (!shown!.next_move) await tryOut([]);
    revealed = shown;
  }

  /**
   * Says why a try fails: the rival's answer, or else the solver's best remaining moves, and how
   * that line ends.
   */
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
      isBusy: session.isBusy,
      advised: showsSolution ? [shown.next_move ?? shown.solution] : [],
      note: shown.status === 'playing' ? note : undefined,
      controls: shown.status === 'playing' ? undefined : controls,
      play: (moves: string[]) => tryOut([...gestures, moves]),
      takeBack: () => tryOut(gestures.slice(0, -1)),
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
    <button class="button primary" onclick={() => tryOut([])}>
      {t('try-again')}
    </button>
  {:else if next}<a class="button primary" href="puzzles/{game}/{next}">{t('puzzle-next')}</a>{/if}
{/snippet}

<Unanswered {session} />
{#if session.shown && host}
  <Table {game} {ui} scene={session.shown.scene} {host} version={gestures.length}>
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
