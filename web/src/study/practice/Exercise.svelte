<!-- Asks for a better move than one mistake. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api } from '../../lib/api';
  import { asGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { Exercise, ScheduledRetry } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, Host, Scene, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import Failure from '../../ui/Failure.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { sceneAfter } from '../frames';
  import { dateText, namesAround, percent, reasonText } from '../words';

  interface Props {
    exercise: Exercise;
    title: string;
    ui: GameUi;
    study: StudyUi;
    ondone: (wasRightAtOnce: boolean) => void;
  }
  let { exercise, title, ui, study, ondone }: Props = $props();

  const { entry } = $derived(exercise);
  let moves = $state.raw<string[]>([]);
  let shown = $state.raw<ScheduledRetry>();
  let scene = $state.raw<Scene>();
  let failure = $state.raw<unknown>();
  let isBusy = $state(false);
  let hasGivenUp = $state(false);
  let hasSlipped = false;

  async function tryOut(wanted: string[], gives_up = false) {
    if (isBusy) return;
    isBusy = true;
    try {
      const call = { body: { moves: wanted, gives_up }, patience: 60_000 };
      const path = `/practice/mistakes/${exercise.study}/${entry.frame}`;
      shown = await asGuest((guest) => api<ScheduledRetry>(path, { ...call, guest }));
      [scene, moves, hasGivenUp] = [sceneAfter(scene, shown), wanted, gives_up];
      hasSlipped ||= gives_up || shown.status === 'wrong';
    } finally {
      isBusy = false;
    }
  }

  onMount(() => void tryOut([]).catch((error) => (failure = error)));

  const giveUp = () => attempt(() => tryOut([], true));
  const isSettled = $derived(hasGivenUp || shown?.status === 'right');
  const names = $derived(
    namesAround(entry.seat!, shown?.view.players.length ?? 0, t('companion-self')),
  );
  const inWords = (move: string) => study.describeMove(move, names);
  const better = $derived(shown?.status === 'right' ? shown.tried! : entry.best!);

  const host: Host | undefined = $derived(
    shown && {
      title,
      names,
      anchor: entry.seat!,
      legalMoves: isSettled ? [] : shown.legal_moves,
      isBusy,
      advised: isSettled ? [better] : [],
      rated: isSettled
        ? [
            { move: better, chance: Math.max(0, entry.critique!.chance - shown.loss) },
            { move: entry.move!, chance: entry.critique!.chance - entry.loss! },
          ]
        : undefined,
      note,
      controls: isSettled || shown.status === 'wrong' ? controls : undefined,
      play: (gesture: string[]) => attempt(() => tryOut([...moves, ...gesture])),
      takeBack: () => attempt(() => tryOut([])),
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
    <button class="button primary" onclick={() => attempt(() => tryOut([]))}>
      {t('try-again')}
    </button>
  {/if}
{/snippet}

{#if failure}
  <main><Failure error={failure} /></main>
{:else if scene && host}
  <Table game={exercise.game} {ui} {scene} {host} version={moves.length}>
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
