<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { saveFile } from '../../lib/download';
  import { asVisitor, knownGuest } from '../../lib/guest';
  import { isOnDevice } from '../../lib/base';
  import { outOf, t } from '../../lib/i18n.svelte';
  import { layout } from '../../lib/layout.svelte';
  import { usualBot } from '../../lib/preferences.svelte';
  import { go, linkParts, showAddress } from '../../lib/router.svelte';
  import { attempt } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import ScoreSheet from '../../table/ScoreSheet.svelte';
  import { linesOf } from '../../table/story';
  import Table from '../../table/Table.svelte';
  import AnnulLink from '../../ui/AnnulLink.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { sceneAt } from '../frames';
  import { stepOf } from '../keys';
  import MoveSketch from '../MoveSketch.svelte';
  import PlayOnDialog from '../PlayOnDialog.svelte';
  import { playOn } from '../starting';
  import type { Study } from '../types';
  import { namesOf } from '../words';
  import Arrows from './Arrows.svelte';
  import Ending from './Ending.svelte';
  import LineControls from './LineControls.svelte';
  import { Lines } from './lines.svelte';
  import { costText, critiqueOf, fetchReplay, Review, whyText } from './review.svelte';
  import ReviewPanel from './ReviewPanel.svelte';

  type Props = { id: string; opened: Study; seat: string; ui: GameUi; study: StudyUi };
  let { id, opened, seat, ui, study }: Props = $props();

  const asked = linkParts();
  const last = $derived(opened.frames.length - 1);
  /** The bots neither play nor analyse a solo game, so it can only be watched. */
  const isSolo = $derived(opened.names.length === 1);
  const clamped = (wanted: number) => Math.max(0, Math.min(last, wanted));

  const seatsWhere = (fits: (at: number) => boolean) => [...opened.names.keys()].filter(fits);
  const people = $derived(seatsWhere((at) => !opened.seats[at].bot));
  const sat = $derived(seatsWhere((at) => opened.seats[at].guest === knownGuest()?.id));
  const names = $derived(namesOf(opened.names, sat.length === 1 ? sat[0] : undefined));
  /** The seat that the page is about, where anything tells which that is. */
  const own = $derived<number | undefined>(
    [
      ...seatsWhere((at) => String(at) === seat),
      ...seatsWhere((at) => String(at) === asked.get('review')),
      ...sat,
      ...(people.length === 1 ? people : []),
    ][0],
  );

  let frame = $state(clamped(Math.trunc(Number(asked.get('move'))) || 0));
  /** The frame that was reached by one step forward, whose move is therefore shown in motion. */
  let stepped = $state(-1);
  let dialog = $state<'panel' | 'menu'>();
  let shows = $state<'link' | 'score' | 'play-on'>();
  let review = $state.raw(untrack(() => new Review(id, seat)));
  /** Whose mistakes are told. */
  let told = $derived(own !== undefined ? [own] : people.length ? people : [...names.keys()]);

  /** The lines that are being stepped through. They close when the frame or its review changes. */
  let lines = $derived.by<Lines | undefined>(() => void [frame, review]);

  const scene = $derived(
    lines?.scene ?? sceneAt(opened.frames, frame, stepped === frame ? frame : Infinity),
  );
  const mover = $derived(opened.frames[frame].view.to_move);
  const result = $derived(frame === last ? opened.result : null);
  /** The review of the move that is about to be made, if that is a mistake. */
  const verdict = $derived.by(() => {
    const entry = review.entries[frame + 1];
    return critiqueOf(entry) && told.includes(entry.seat!) ? entry : undefined;
  });
  const critique = $derived(critiqueOf(verdict));
  /** Whether the table is the one in which the criticised move was chosen. */
  const isAtVerdict = $derived(verdict && !lines?.at);
  const path = $derived(
    `replay/${id}#move=${frame}&seat=${seat}${review.isRunning || review.entries.length ? `&review=${own ?? ''}` : ''}`,
  );
  const lastLine = $derived(
    linesOf(sceneAt(opened.frames, frame, frame).news, ui, names).at(0)?.text,
  );

  $effect(() => showAddress(path));
  onMount(() => {
    const wantsReview = asked.has('review') && !isSolo;
    if (wantsReview) void startReview();
    if (wantsReview && !asked.has('move')) dialog = 'panel';
    return () => review.stop();
  });

  async function conclude(started: Review) {
    if (started !== review || !started.isWhole) return;
    const isJudged = sat.length > 0 && (seat === 'all' || Number(seat) === sat[0]);
    await Promise.all([started.sumUp(), isJudged && started.keepFor(sat[0])]);
  }

  const startReview = (started = review) =>
    attempt(async () => {
      await started.fetch();
      const refining = started.refine(
        () => [...told, ...sat],
        () => frame + 1,
      );
      const [hasChanged] = await Promise.all([refining, conclude(started)]);
      if (hasChanged) await conclude(started);
    });

  const learn = (learner: number, frames?: number[]) =>
    attempt(async () => {
      await review.keepFor(learner);
      go(`practice/${id}${frames ? `#moves=${frames}` : ''}`);
    });

  const openLines = () =>
    attempt(async () => {
      const [from, opening] = [frame, new Lines(await review.lines(frame + 1))];
      if (frame === from) lines = opening;
    });

  function step(by: number) {
    if (!by) return;
    if (lines) return lines.step(by);
    stepped = by > 0 ? frame + 1 : -1;
    frame = clamped(frame + by);
  }

  const lookAs = (chosen: string) =>
    attempt(async () => {
      opened = await fetchReplay(id, chosen);
      const wasReviewed = review.entries.length > 0;
      review.stop();
      [seat, stepped, review] = [chosen, -1, new Review(id, chosen)];
      if (wasReviewed) void startReview();
    });

  /**
   * Plays on from this frame against the same bots. A bot of the usual level stands in for each
   * person.
   */
  const tryAgain = () =>
    attempt(() => {
      const bots = opened.seats.map(({ bot }) => bot ?? usualBot(opened.game));
      return playOn(opened.game, { study: id, frame }, own ?? mover!, bots);
    });

  const download = () =>
    attempt(async () => {
      const call = { path: { study_id: id } };
      const text = await asVisitor.get('/api/studies/{study_id}/record', call);
      saveFile(`regalia-${id.slice(0, 12)}.txt`, text);
    });

  const inWords = (move: string, view: unknown = opened.frames[frame].view) =>
    study.describeMove(move, names, view);

  const due = $derived(scene.view.to_move);
  const host: Host = $derived({
    title: due === null || result ? t('game-over') : t('turn-of', { name: names[due] }),
    names,
    anchor: own ?? 0,
    legalMoves: [],
    advised: isAtVerdict ? [verdict!.best!] : undefined,
    rated:
      isAtVerdict && verdict!.critique
        ? [
            { move: verdict!.best!, chance: critique!.chance },
            { move: verdict!.move!, chance: critique!.chance - verdict!.loss! },
          ]
        : undefined,
    note: lines ? lineStep : verdict ? judgement : result ? ending : undefined,
    controls: lines ? lineControls : controls,
    play() {},
  });
</script>

<svelte:window onkeydowncapture={(event) => step(stepOf(event))} />
<svelte:head><title>{t('replay-title', { game: t(`game-${opened.game}`) })}</title></svelte:head>

{#snippet judgement()}
  <p data-verdict>
    <!-- A small screen keeps its room for the board. One step on shows the move. -->
    {t(layout.name === 'desk' ? 'review-played' : 'review-loses', {
      name: names[verdict!.seat!],
      move: inWords(verdict!.move!),
      loss: costText(verdict!),
    })}
    {whyText(verdict!, study, names)}
    <strong class="good">
      {#if layout.name === 'desk'}{t('review-better', { move: inWords(verdict!.best!) })}
      {:else}
        {t('review-instead')}
        <MoveSketch move={verdict!.best!} {ui} {study} {names} view={scene.view} />
      {/if}
    </strong>
  </p>
{/snippet}

{#snippet lineStep()}
  {const { seat: by, move } = $derived(lines!.steps[lines!.at])}
  <p class="step" data-line-move={move}>
    {#if move}
      <strong><bdi>{names[by!]}</bdi>:</strong>
      {inWords(move, lines!.steps[lines!.at - 1].view)}
    {:else}{t('lines-about')}{/if}
  </p>
{/snippet}

{#snippet lineControls()}
  <LineControls lines={lines!} onclose={() => (lines = undefined)} />
{/snippet}

{#snippet ending()}
  <div class="verdict">
    <button class="button again" onclick={() => (shows = 'score')}>{t('show-result')}</button>
    <Ending replay={opened} {names} />
  </div>
{/snippet}

{#snippet controls()}
  {#if !verdict && !result}<p class="said">
      {frame ? (lastLine ?? t('replay-move-number', { move: frame })) : t('replay-start')}
      {#if review.entries[frame]?.played_by === 'stand-in'}
        <span class="soft">{t('replay-by-stand-in')}</span>
      {/if}
    </p>{/if}
  {#if verdict}
    <div class="row offers">
      <button class="button" onclick={tryAgain}>{t('try-again')}</button>
      <button class="button" disabled={verdict.is_provisional} data-lines onclick={openLines}>
        {t('lines-open')}
      </button>
    </div>
  {/if}
  <div class={['row steps', { isBeside: verdict }]} data-repeats>
    <IconButton icon="back" label={t('replay-back')} onclick={() => step(-1)} />
    <input class="grow" type="range" max={last} aria-label={t('replay-move')} bind:value={frame} />
    <span class="figure ratio soft" data-frame={frame}>{outOf(frame, last)}</span>
    <IconButton icon="next" label={t('replay-next')} onclick={() => step(1)} />
  </div>
{/snippet}

{#snippet reviewing(close: () => void)}
  {const learner = $derived(sat.length ? sat.find((at) => told.includes(at)) : told[0])}
  {const mayLearn = $derived(sat.length > 0 || opened.seats.every(({ guest }) => !guest))}
  <ReviewPanel
    {review}
    {names}
    {frame}
    {last}
    {ui}
    {study}
    view={scene.view}
    game={opened.game}
    bind:told={() => told, (seats) => ((told = seats), void startReview())}
    start={() => startReview()}
    learn={mayLearn && told.length === 1 && learner !== undefined
      ? (frames) => learn(learner, frames)
      : undefined}
    goTo={(wanted) => ([frame, lines] = [clamped(wanted), undefined])}
    onchosen={close}
  />
{/snippet}

<Table
  game={opened.game}
  {ui}
  {scene}
  {host}
  version={frame}
  panel={isSolo
    ? undefined
    : { title: t('review'), icon: 'review', content: reviewing, isWide: true }}
  bind:dialog
>
  {#snippet tools()}
    {#if !isSolo}<IconButton
        icon="branch"
        label={t('replay-analyse')}
        key="A"
        onclick={() => go(`board/${id}#move=${frame}&seat=${own ?? 0}`)}
      />{/if}
  {/snippet}
  {#snippet menu(close)}
    {#if !isSolo}<label class="field">
        {t('replay-seen-by')}
        <select value={seat} onchange={(event) => lookAs(event.currentTarget.value)}>
          <option value="all">{t('replay-everything')}</option>
          {#each names as name, index (index)}<option value={String(index)}>{name}</option>{/each}
        </select>
      </label>{/if}
    {#if mover !== null && !isSolo}
      <button class="button" onclick={() => (close(), (shows = 'play-on'))}>
        {t('replay-play-on')}
      </button>
    {/if}
    {#if opened.result}
      <button class="button" onclick={() => (close(), (shows = 'score'))}>
        {t('show-result')}
      </button>
    {/if}
    {#if !isOnDevice}<button class="button" onclick={() => (close(), (shows = 'link'))}>
        {t('replay-share')}
      </button>{/if}
    <button class="button" onclick={download}>{t('download-record')}</button>
    {#if opened.seats.some(({ guest }) => guest)}<AnnulLink replay={id} />{/if}
  {/snippet}
  {#if isAtVerdict}{#key scene}<Arrows reason={critique!.why} />{/key}{/if}
  {const onclose = () => (shows = undefined)}
  {#if shows === 'link'}
    <Dialog title={t('replay-share')} {onclose}>
      <ShareLink {path} label={t('replay-share')} />
    </Dialog>
  {:else if shows === 'score' && opened.result}
    <Dialog title={t('game-over')} {onclose}>
      <ScoreSheet
        {ui}
        scene={sceneAt(opened.frames, last, Infinity)}
        {names}
        places={opened.result.places}
      />
      <Ending replay={opened} {names} />
    </Dialog>
  {:else if shows === 'play-on'}
    <PlayOnDialog
      game={opened.game}
      {names}
      seat={own ?? mover!}
      rival={opened.seats.find(({ bot }) => bot)?.bot ?? undefined}
      origin={async () => ({ study: id, frame })}
      {onclose}
    />
  {/if}
</Table>

<style>
  .said {
    flex: 1 1 14em;
  }
  .steps {
    flex: 1 1 16em;
    gap: 0.2em;
    min-width: 0;
  }
  :global(.sideways) .steps {
    flex-wrap: wrap;
    justify-content: space-between;
    align-self: flex-end;
  }
  :global(.sideways) .steps input {
    flex-basis: 100%;
    order: -1;
  }
  .steps input[type='range'] {
    min-height: 40px;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
  .offers {
    gap: 0.3em;
  }
  .offers .button {
    padding-inline: 0.5em;
    white-space: nowrap;
  }
  /* A small screen has one row for the verdict's buttons and the steps, so only the arrows stay. */
  @media (width < 700px) {
    .isBeside {
      flex-basis: 0;
      justify-content: flex-end;
    }
    .isBeside input,
    .isBeside .figure {
      display: none;
    }
  }
  .step {
    min-height: 2.4em;
  }
  .figure {
    min-width: 4em;
    text-align: center;
  }
  .verdict {
    display: flow-root;
  }
  :global([dir='rtl']) .again {
    float: left;
  }
  .again {
    float: right;
    margin-inline-start: 0.4em;
    padding-inline: 0.5em;
  }
</style>
