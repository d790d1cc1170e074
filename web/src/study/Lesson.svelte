<!-- A fixed game in which the learner makes each kind of move. Its tips lie beside the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { showLinkParts } from '../lib/router.svelte';
  import { nameless } from '../lib/names';
  import { Person } from '../lib/person';
  import { PACES, preferences, usualBot } from '../lib/preferences.svelte';
  import { openTable, usualSeats } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../table/contract';
  import { pointAt } from '../table/pointing';
  import ScoreSheet from '../table/ScoreSheet.svelte';
  import Table from '../table/Table.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { sceneAt } from './frames';
  import type { LessonFrame } from './types';

  type Props = { game: string; frames: LessonFrame[]; ui: GameUi; study: StudyUi };
  let { game, frames, ui, study }: Props = $props();

  // The learner's own flights end before a rival moves.
  const LEAST_PAUSE_MS = 500;

  const last = $derived(frames.length - 1);
  const resumed = Math.trunc(Number(location.hash.slice(1))) || 0;
  let place = $state.raw(
    untrack(() => ({ at: Math.max(0, Math.min(last, resumed)), from: Infinity })),
  );
  let tipsRead = $state(0);
  let isAstray = $state(false);
  let showsScore = $state(false);

  const frame = $derived(frames[place.at]);
  const scene = $derived(sceneAt(frames, place.at, place.from));
  const tip = $derived<string | undefined>(frame.tips[tipsRead]);
  /** The last tip of the learner's turn asks for the move. The others wait for "Next". */
  const asksForMove = $derived(frame.move !== null && tipsRead >= frame.tips.length - 1);
  const names = $derived(
    frames[0].view.players.map((_, seat) =>
      seat ? new Person(t(`lesson-rival-${seat}`), 'masculine') : nameless(seat, true),
    ),
  );

  function goTo(at: number) {
    [place, tipsRead, isAstray] = [{ at, from: place.at + 1 }, 0, false];
    showLinkParts(String(at));
  }

  function play(moves: string[]) {
    const due = frames.slice(place.at, place.at + moves.length).map((later) => later.move);
    if (String(due.sort()) === String(moves.toSorted())) goTo(place.at + moves.length);
    else [isAstray, tipsRead] = [true, Math.max(0, frame.tips.length - 1)];
  }

  $effect(() => {
    if (tip || frame.move) return;
    if (place.at === last) return void (showsScore = true);
    const pause = Math.max(LEAST_PAUSE_MS, ui.pause(scene.news)) * PACES[preferences.pace];
    const timer = setTimeout(() => goTo(place.at + 1), pause);
    return () => clearTimeout(timer);
  });

  $effect(() => pointAt(tip && study.tipSubjects[tip]));

  const host: Host = $derived({
    title: frame.move
      ? t('your-turn')
      : frame.view.to_move === null
        ? t('game-over')
        : t('turn-of', { name: names[frame.view.to_move] }),
    names,
    anchor: 0,
    legalMoves: frame.legal_moves,
    advised: asksForMove ? [frame.move!] : [],
    note: tip ? note : undefined,
    controls: (tip && !asksForMove) || place.at === last ? controls : undefined,
    play,
  });

  function playForReal() {
    const options = study.lessonOptions?.(frame.view);
    const seats = usualSeats(names.length, usualBot(game));
    void attempt(() => openTable({ game, seats, options, first: 'random' }));
  }
</script>

<svelte:head><title>{t('lesson')}</title></svelte:head>

{#snippet note()}
  <p data-tip={tip}>
    {#if isAstray}<strong>
        {t('lesson-astray', { move: study.describeMove(frame.move!, names, frame.view) })}
      </strong>
    {:else}{t(`tip-${study.tipPrefix}-${tip}`)}{/if}
  </p>
{/snippet}

{#snippet controls()}
  <button
    class="button primary"
    data-next
    aria-keyshortcuts="N"
    onclick={() => (tip ? (tipsRead += 1) : (showsScore = true))}
  >
    {t(tip ? 'lesson-next' : 'show-result')}
  </button>
{/snippet}

<Table {game} {ui} {scene} {host} version={place.at}>
  {#if showsScore}
    <Dialog title={t('lesson-done')} onclose={() => (showsScore = false)}>
      <ScoreSheet {ui} {scene} {names} places={frame.places} />
      <div class="row wrap">
        <button class="button primary" onclick={playForReal}>{t('lesson-play')}</button>
        <a class="button" href="learn/{game}">{t('rules')}</a>
      </div>
    </Dialog>
  {/if}
</Table>
