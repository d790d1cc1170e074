<script lang="ts">
  import { onMount } from 'svelte';
  import { asVisitor } from '../../lib/guest';
  import { listOf, n, signed, t } from '../../lib/i18n.svelte';
  import type { ListedPuzzle, PuzzleProgress, Refutation } from '../../lib/openapi';
  import { linkPart } from '../../lib/router.svelte';
  import { Person } from '../../lib/person';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { patience } from '../asking';
  import { Session } from '../session.svelte';
  import { CHANCE } from '../types';
  import Unanswered from '../Unanswered.svelte';
  import { namesAround, percent } from '../words';
  import Explanation from './Explanation.svelte';
  import {
    addressOf,
    begun,
    markFailed,
    markShown,
    markSolved,
    nextPuzzle,
    ratingChange,
    ratingIn,
    wasShown,
  } from './puzzles';

  interface Props {
    game: string;
    id: number;
    puzzles: ListedPuzzle[];
    ui: GameUi;
    study: StudyUi;
  }
  let { game, id, puzzles, ui, study }: Props = $props();

  const place = $derived(puzzles.findIndex((listed) => listed.id === id));
  const puzzle = $derived(puzzles[place]);
  const theme = linkPart('theme');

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
      if (answer?.status === 'solved') markSolved(game, puzzle);
      else if (answer?.status === 'failed') markFailed(game, puzzle);
    },
    isSequel: (now, before) => now.step.length > before.step.length && !now.answer.explanation,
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

  const title = $derived(t('puzzle-number', { number: place + 1 }));
  const next = $derived.by(() => {
    const others = puzzles.filter((other) => other !== puzzle);
    const themed = others.filter((other) => other.theme === theme);
    return nextPuzzle(game, themed) ?? nextPuzzle(game, others);
  });
  const change = $derived(ratingChange(game, id));
  const explanation = $derived(shown?.explanation);
  /** A best move has nothing left to play once it has been found or shown. */
  const isExplained = $derived(explanation && (showsSolution || shown?.status === 'solved'));
  const tried = $derived(gestures[0]?.[0]);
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
    if (shown!.status !== 'solved') markShown(game, puzzle);
    if (!explanation && !shown!.next_move) await tryOut([]);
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

  const isUnderWay = $derived(shown?.status === 'playing' && !isExplained);
  const bestTwo = $derived(
    Object.entries(explanation?.chances ?? {})
      .slice(0, 2)
      .map(([move, chance]) => ({ move, chance })),
  );

  const host: Host | undefined = $derived(
    shown && {
      title,
      names,
      anchor: solver,
      legalMoves: isExplained ? [] : shown.legal_moves,
      isBusy: session.isBusy,
      advised: showsSolution || isExplained ? [shown.next_move ?? shown.solution] : [],
      rated: isExplained ? bestTwo : undefined,
      note: isUnderWay ? note : undefined,
      controls: isUnderWay ? undefined : controls,
      play: (moves: string[]) => tryOut([...gestures, moves]),
      takeBack: () => tryOut(gestures.slice(0, -1)),
    },
  );
</script>

<svelte:head><title>{title}</title></svelte:head>

{#snippet note()}
  <p data-status="playing">
    {#if showsSolution}
      {t('puzzle-move', {
        move: study.describeMove(shown!.next_move ?? shown!.solution, names, shown!.view),
      })}
    {:else if explanation}{t('puzzle-find-best')}
    {:else}{t('puzzle-goal', { turns: shown!.turns_left ?? 0 })}{/if}
  </p>
{/snippet}

{#snippet controls()}
  {const isSolved = $derived(shown!.status === 'solved')}
  {const isHelped = $derived(isSolved && wasShown(game, id))}
  <div
    class="outcome"
    role="status"
    data-status={isExplained && !isSolved ? 'shown' : shown!.status}
  >
    {#if isExplained}
      <Explanation explanation={explanation!} {study} {names}>
        {#if isSolved && !isHelped}<strong class="good">{t('puzzle-solved')}</strong>{/if}
      </Explanation>
    {:else if explanation}
      <strong class="bad">
        {t('puzzle-not-best', { chance: percent(explanation.chances[tried]) })}
      </strong>
    {:else}
      <strong class={{ good: isSolved && !isHelped, bad: !isSolved }}>
        {t(isHelped ? 'puzzle-helped' : `puzzle-${shown!.status}`)}
      </strong>
      {#if shown!.refutation}<span data-refutation>{refutationText(shown!.refutation)}</span>{/if}
    {/if}
  </div>
  {#if isSolved || isExplained}
    <p class="facts soft">
      {t('puzzle-facts', { theme: t(`theme-${puzzle.theme}`), rating: n(puzzle.rating) })}
      {#if change !== undefined}
        <br />{t('puzzle-own-rating')}: {n(ratingIn(game))}
        <span class="figure">({signed(change)})</span>
      {/if}
    </p>
    <a class="button primary" href={next ? addressOf(game, next.id, theme) : `puzzles/${game}`}>
      {t(next ? 'puzzle-next' : 'puzzles')}
    </a>
  {:else}
    {#if explanation}<button class="button" onclick={reveal}>{t('puzzle-solution')}</button>{/if}
    <button class="button primary" onclick={() => tryOut([])}>{t('try-again')}</button>
  {/if}
{/snippet}

<Unanswered {session} />
{#if session.shown && host}
  <!-- A best move leaves the table as it was, so the board is drawn afresh to drop its selection. -->
  {#key explanation ? gestures.length : 0}
    <Table {game} {ui} scene={session.shown.scene} {host} version={gestures.length}>
      {#snippet tools()}<IconButton
          icon="hint"
          label={t('puzzle-solution')}
          key="H"
          onclick={reveal}
        />{/snippet}
      {#snippet menu()}
        <p>{t(explanation ? 'puzzle-about-best' : `puzzle-about-${game}`)}</p>
        <a class="button" href="puzzles/{game}">{t('puzzles')}</a>
      {/snippet}
    </Table>
  {/key}
{/if}

<style>
  .outcome {
    flex: 1 1 100%;
  }
  .facts {
    flex: 1 1 5em;
  }
</style>
