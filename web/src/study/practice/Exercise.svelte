<!-- Asks for a better move than one mistake. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { hasCode } from '../../lib/api';
  import { asPlayer } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { ScheduledRetry } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { patience } from '../asking';
  import { Session } from '../session.svelte';
  import Unanswered from '../Unanswered.svelte';
  import { dateText, namesAround, percent, reasonText } from '../words';
  import { keepRun, type Run, type Try } from './run';

  interface Props {
    /** The exercise to ask is the first of this run that is not done. */
    run: Run;
    ui: GameUi;
    study: StudyUi;
    ondone: (wasRightAtOnce: boolean) => void;
  }
  let { ui, study, ondone, ...given }: Props = $props();

  const AFRESH: Try = { moves: [] };
  const run = untrack(() => given.run);
  const exercise = run.exercises[run.results.length];
  const { entry } = exercise;
  let hasSlipped = run.hasSlipped;

  const session = new Session<Try, ScheduledRetry>({
    ask: (body) =>
      asPlayer.post('/api/practice/mistakes/{study_id}/{frame}', {
        path: { study_id: exercise.study, frame: entry.frame },
        body,
        patience,
      }),
    keep(tried, answer) {
      if (answer) hasSlipped ||= tried.gives_up || answer.status === 'wrong';
      keepRun({ ...run, tried, hasSlipped });
    },
    isSequel: () => true,
  });

  onMount(async () => {
    await (run.tried ? session.open(run.tried, AFRESH) : session.open(AFRESH));
    // The run was listed a while ago, and this mistake has left the player's practice since.
    if (hasCode(session.failure, 'not-found')) ondone(false);
  });

  const tryOut = (tried: Try) => attempt(() => session.play(tried));
  const giveUp = () => tryOut({ moves: [], gives_up: true });
  const shown = $derived(session.shown?.answer);
  const { moves, gives_up: hasGivenUp } = $derived(session.shown?.step ?? AFRESH);
  const isSettled = $derived(hasGivenUp || shown?.status === 'right');
  const names = $derived(namesAround(entry.seat!, shown?.view.players.length ?? 0));
  const inWords = (move: string) => study.describeMove(move, names, shown?.view);
  const better = $derived(shown?.status === 'right' ? shown.tried! : entry.best!);

  const host: Host | undefined = $derived(
    shown && {
      title: t('practice-number', { number: run.results.length + 1, count: run.exercises.length }),
      names,
      anchor: entry.seat!,
      legalMoves: isSettled ? [] : shown.legal_moves,
      isBusy: session.isBusy,
      advised: isSettled ? [better] : [],
      rated: isSettled
        ? [
            { move: better, chance: Math.max(0, entry.critique!.chance - shown.loss) },
            { move: entry.move!, chance: entry.critique!.chance - entry.loss! },
          ]
        : undefined,
      note,
      controls: isSettled || shown.status === 'wrong' ? controls : undefined,
      play: (gesture: string[]) => tryOut({ moves: [...moves, ...gesture] }),
      takeBack: () => tryOut(AFRESH),
    },
  );
</script>

{#snippet note()}
  <p data-status={hasGivenUp ? 'shown' : shown!.status}>
    {#if isSettled}
      <strong class="good">
        {hasGivenUp ? t('review-better', { move: inWords(better) }) : t('practice-right')}
      </strong>
      {t('practice-in-the-game', { why: reasonText(entry.critique!.why, study, names) })}
    {:else if shown!.status === 'wrong'}
      <strong class="bad">
        {t(shown!.tried === entry.move ? 'practice-same' : 'practice-wrong', {
          loss: percent(shown!.loss),
        })}
      </strong>
      {shown!.why ? reasonText(shown!.why, study, names) : ''}
    {:else}{t('practice-task', { move: inWords(entry.move!), loss: percent(entry.loss!) })}{/if}
  </p>
{/snippet}

{#snippet controls()}
  {#if isSettled}
    <span class="grow soft">
      {shown!.due_at
        ? t('practice-returns', { date: dateText(shown!.due_at) })
        : t('practice-learnt')}
    </span>
    <button
      class="button primary"
      data-next
      aria-keyshortcuts="N"
      onclick={() => ondone(!hasSlipped)}
    >
      {t('lesson-next')}
    </button>
  {:else}
    <button class="button" onclick={giveUp}>{t('puzzle-solution')}</button>
    <button class="button primary" onclick={() => tryOut(AFRESH)}>
      {t('try-again')}
    </button>
  {/if}
{/snippet}

<Unanswered {session} />
{#if session.shown && host}
  <Table game={exercise.game} {ui} scene={session.shown.scene} {host} version={moves.length}>
    {#snippet tools()}
      {#if !isSettled}
        <IconButton icon="hint" label={t('puzzle-solution')} key="H" onclick={giveUp} />
      {/if}
    {/snippet}
    {#snippet menu()}
      <a class="button" href="board/{exercise.study}#move={entry.frame - 1}&seat={entry.seat}">
        {t('replay-analyse')}
      </a>
      <button class="button" onclick={() => ondone(false)}>{t('practice-skip')}</button>
      <a class="button" href="progress">{t('progress')}</a>
    {/snippet}
  </Table>
{/if}
