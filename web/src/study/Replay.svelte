<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import type { GameUi, StudyUi } from '../games/contract';
  import { api } from '../lib/api';
  import { n, t } from '../lib/i18n.svelte';
  import { prepareFlights } from '../lib/motion';
  import { attempt } from '../lib/toasts.svelte';
  import { linesOf } from '../table/describe';
  import ShareLink from '../table/ShareLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import { pointAt } from './pointer';
  import { Review } from './review.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import { playOn } from './starting';
  import StudyScreen from './StudyScreen.svelte';
  import type { Study } from './types';
  import { namesOf, percent, reasonText } from './words';

  type Props = { id: string; opened: Study; seat: string; ui: GameUi; study: StudyUi };
  let { id, opened, seat, ui, study }: Props = $props();

  const last = $derived(opened.frames.length - 1);
  const asked = Math.trunc(Number(new URLSearchParams(location.hash.slice(1)).get('move'))) || 0;
  const clamped = (wanted: number) => Math.max(0, Math.min(last, wanted));
  let frame = $state(clamped(asked));
  let isSharing = $state(false);
  const review = untrack(() => new Review(id));

  const names = $derived(namesOf(opened.names));
  const { view } = $derived(opened.frames[frame]);
  const eventsOf = (version: number) =>
    opened.frames[version].events.map((event) => ({ ...event, version }));
  const log = $derived([...Array(frame + 1).keys()].flatMap(eventsOf));
  const session = $derived({ names, legalMoves: [], play: async () => {} });
  /** The review of the move that is about to be made. */
  const verdict = $derived(review.entries[frame + 1]?.loss ? review.entries[frame + 1] : undefined);
  const path = $derived(`/replay/${id}#move=${frame}&seat=${seat}`);

  $effect(() => history.replaceState(null, '', path));
  $effect(() => pointAt(verdict && seat ? study.piecesOf(verdict.best!, view) : []));
  $effect(() => () => review.stop());

  function step(by: number) {
    const next = clamped(frame + by);
    const launch = prepareFlights(next === frame + 1 ? ui.flights(eventsOf(next), null) : []);
    frame = next;
    flushSync();
    launch();
  }

  function onkeydown(event: KeyboardEvent) {
    const forward = document.dir === 'rtl' ? 'ArrowLeft' : 'ArrowRight';
    if ((event.target as Element).closest('input, select, dialog') || event.altKey) return;
    if (['ArrowLeft', 'ArrowRight'].includes(event.key)) step(event.key === forward ? 1 : -1);
  }

  const lookAs = (chosen: string) =>
    attempt(async () => {
      opened = await api<Study>(`/studies/${id}?seat=${chosen}`);
      seat = chosen;
    });

  const playFromHere = (own: number) =>
    attempt(() =>
      playOn({
        game: opened.game,
        study: id,
        frame,
        seat: own,
        players: names.length,
        bot: 'expert',
      }),
    );
  const inWords = (move: string) => study.describeMove(move, view, names);
</script>

<svelte:window {onkeydown} />

<StudyScreen title={t('replay-title', { game: t(`game-${opened.game}`) })}>
  {#snippet board()}<ui.Board {session} {view} {log} />{/snippet}
  {#snippet controls()}
    <div class="row">
      <IconButton icon="back" label={t('replay-back')} onclick={() => step(-1)} />
      <input
        class="grow"
        type="range"
        max={last}
        aria-label={t('replay-move')}
        bind:value={frame}
      />
      <IconButton icon="next" label={t('replay-next')} onclick={() => step(1)} />
      <span class="figure soft" data-frame={frame}>{n(frame)}/{n(last)}</span>
    </div>
  {/snippet}

  <section class="panel stack" aria-live="polite">
    {#if verdict}
      <p>
        {t('review-played', {
          name: names[verdict.seat!],
          move: inWords(verdict.move!),
          loss: percent(verdict.loss!),
        })}
      </p>
      <p class="good">
        <strong>{t('review-better', { move: inWords(verdict.best!) })}</strong>
        {reasonText(verdict.reason!)}
      </p>
    {:else}
      {#each linesOf(eventsOf(frame), ui, names).slice(-4) as line, index (index)}
        <p>{line.text}</p>
      {:else}<p>{frame ? t('replay-move-number', { move: frame }) : t('replay-start')}</p>{/each}
    {/if}
    {#if view.to_move !== null}
      {const own = $derived(seat === 'all' || verdict ? view.to_move : Number(seat))}
      <button class={['button', { primary: verdict }]} onclick={() => playFromHere(own)}>
        {verdict ? t('review-try-again') : t('replay-play-on', { name: names[own] })}
      </button>
    {/if}
  </section>
  <ReviewPanel {review} {names} {frame} {last} goTo={(wanted) => (frame = clamped(wanted))} />
  <section class="panel stack">
    <label class="field">
      {t('replay-seen-by')}
      <select value={seat} onchange={(event) => lookAs(event.currentTarget.value)}>
        <option value="all">{t('replay-everything')}</option>
        {#each names as name, index (index)}<option value={String(index)}>{name}</option>{/each}
      </select>
    </label>
    <div class="row wrap">
      <button class="button" onclick={() => (isSharing = true)}>{t('replay-share')}</button>
      <a class="button" href="/api/studies/{id}/record" download>{t('download-record')}</a>
    </div>
  </section>
</StudyScreen>

{#if isSharing}
  <Dialog title={t('replay-share')} onclose={() => (isSharing = false)}>
    <ShareLink {path} label={t('replay-share')} />
  </Dialog>
{/if}

<style>
  input[type='range'] {
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
  .figure {
    min-width: 4.2em;
    text-align: center;
  }
</style>
