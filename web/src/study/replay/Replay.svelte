<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { saveFile } from '../../lib/download';
  import { asVisitor, knownGuest } from '../../lib/guest';
  import { isOnDevice } from '../../lib/base';
  import { n, t } from '../../lib/i18n.svelte';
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
  import PlayOnDialog from '../PlayOnDialog.svelte';
  import { playOn } from '../starting';
  import type { Study } from '../types';
  import { namesOf, percent, reasonText } from '../words';
  import Ending from './Ending.svelte';
  import { fetchReplay, Review } from './review.svelte';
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

  const scene = $derived(sceneAt(opened.frames, frame, stepped === frame ? frame : Infinity));
  const mover = $derived(scene.view.to_move);
  const result = $derived(frame === last ? opened.result : null);
  /** The review of the move that is about to be made, if that is a mistake. */
  const verdict = $derived.by(() => {
    const entry = review.entries[frame + 1];
    return entry?.critique && told.includes(entry.seat!) ? entry : undefined;
  });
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

  const startReview = (started = review) =>
    attempt(async () => {
      await started.fetch();
      const isJudged = sat.length > 0 && (seat === 'all' || Number(seat) === sat[0]);
      if (started === review && started.isWhole && isJudged) await started.keepFor(sat[0]);
    });

  const learn = (learner: number) =>
    attempt(async () => {
      await review.keepFor(learner);
      go(`practice/${id}`);
    });

  function step(by: number) {
    if (!by) return;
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

  const inWords = (move: string) => study.describeMove(move, names);

  const host: Host = $derived({
    title: mover === null || result ? t('game-over') : t('turn-of', { name: names[mover] }),
    names,
    anchor: own ?? 0,
    legalMoves: [],
    advised: verdict && [verdict.best!],
    rated: verdict && [
      { move: verdict.best!, chance: verdict.critique!.chance },
      { move: verdict.move!, chance: verdict.critique!.chance - verdict.loss! },
    ],
    note: verdict ? judgement : result ? ending : undefined,
    controls,
    play() {},
  });
</script>

<svelte:window onkeydowncapture={(event) => step(stepOf(event))} />
<svelte:head><title>{t('replay-title', { game: t(`game-${opened.game}`) })}</title></svelte:head>

{#snippet judgement()}
  <div class="verdict">
    <button class="button again" onclick={tryAgain}>{t('try-again')}</button>
    <p data-verdict>
      <!-- A small screen keeps its room for the board. One step on shows the move. -->
      {t(layout.name === 'desk' ? 'review-played' : 'review-loses', {
        name: names[verdict!.seat!],
        move: inWords(verdict!.move!),
        loss: percent(verdict!.loss!),
      })}
      {reasonText(verdict!.critique!.why, study, names)}
      <strong class="good">{t('review-better', { move: inWords(verdict!.best!) })}</strong>
    </p>
  </div>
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
  <div class="row steps" data-repeats>
    <IconButton icon="back" label={t('replay-back')} onclick={() => step(-1)} />
    <input class="grow" type="range" max={last} aria-label={t('replay-move')} bind:value={frame} />
    <span class="figure soft" data-frame={frame}>{n(frame)}/{n(last)}</span>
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
    bind:told
    start={() => startReview()}
    learn={mayLearn && told.length === 1 && learner !== undefined
      ? () => learn(learner)
      : undefined}
    goTo={(wanted) => (frame = clamped(wanted))}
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
