<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { api } from '../lib/api';
  import { LANGUAGES, language, n, t } from '../lib/i18n.svelte';
  import { layout } from '../lib/layout.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../table/contract';
  import { isForTheTable } from '../table/keyboard.svelte';
  import ScoreSheet from '../table/ScoreSheet.svelte';
  import { linesOf } from '../table/story';
  import Table from '../table/Table.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { sceneAt, STUDY_PATIENCE_MS } from './frames';
  import { Review } from './review.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import { playOn } from './starting';
  import type { Study } from './types';
  import { namesOf, percent, reasonText } from './words';

  type Props = { id: string; opened: Study; seat: string; ui: GameUi; study: StudyUi };
  let { id, opened, seat, ui, study }: Props = $props();

  const asked = new URLSearchParams(location.hash.slice(1));
  const last = $derived(opened.frames.length - 1);
  const clamped = (wanted: number) => Math.max(0, Math.min(last, wanted));

  let frame = $state(clamped(Math.trunc(Number(asked.get('move'))) || 0));
  /** The frame that was reached by one step forward, whose move is therefore shown in motion. */
  let stepped = $state(-1);
  let dialog = $state<'panel' | 'menu'>();
  let shows = $state<'link' | 'score'>();
  const review = untrack(() => new Review(id));

  const names = $derived(namesOf(opened.names));
  const scene = $derived(sceneAt(opened.frames, frame, stepped === frame ? frame : Infinity));
  const mover = $derived(scene.view.to_move);
  const anchor = $derived(
    seat === 'all'
      ? Math.max(
          0,
          names.findIndex((_, at) => String(at) === asked.get('review')),
        )
      : Number(seat),
  );
  /** The review of the move that is about to be made. */
  const verdict = $derived(review.entries[frame + 1]?.loss ? review.entries[frame + 1] : undefined);
  const path = $derived(`replay/${id}#move=${frame}&seat=${seat}`);
  const lastLine = $derived(
    linesOf(sceneAt(opened.frames, frame, frame).news, ui, names).at(0)?.text,
  );

  $effect(() => history.replaceState(null, '', path));
  onMount(() => {
    if (asked.has('review')) [dialog] = ['panel' as const, review.start()];
    return () => review.stop();
  });

  function step(by: number) {
    stepped = by > 0 ? frame + 1 : -1;
    frame = clamped(frame + by);
  }

  function onkeydowncapture(event: KeyboardEvent) {
    const forward = LANGUAGES[language()].direction === 'rtl' ? 'ArrowLeft' : 'ArrowRight';
    const isOnAPiece = (event.target as Element).closest('.piece, .open');
    if (!isForTheTable(event) || isOnAPiece || !['ArrowLeft', 'ArrowRight'].includes(event.key))
      return;
    event.preventDefault();
    step(event.key === forward ? 1 : -1);
  }

  const lookAs = (chosen: string) =>
    attempt(async () => {
      opened = await api<Study>(`/studies/${id}?seat=${chosen}`, { patience: STUDY_PATIENCE_MS });
      [seat, stepped] = [chosen, -1];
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

  const inWords = (move: string) => study.describeMove(move, scene, names);

  const host: Host = $derived({
    title: mover === null ? t('game-over') : t('turn-of', { name: names[mover] }),
    names,
    anchor,
    legalMoves: [],
    advised: verdict && [verdict.best!],
    note: verdict ? judgement : undefined,
    controls,
    play() {},
  });
</script>

<svelte:window {onkeydowncapture} />
<svelte:head><title>{t('replay-title', { game: t(`game-${opened.game}`) })}</title></svelte:head>

{#snippet judgement()}
  <div class="verdict">
    <button class="button again" onclick={() => playFromHere(mover!)}>{t('try-again')}</button>
    <p data-verdict>
      <!-- A small screen keeps its room for the board. One step on shows the move. -->
      {t(layout.name === 'desk' ? 'review-played' : 'review-loses', {
        name: names[verdict!.seat!],
        move: inWords(verdict!.move!),
        loss: percent(verdict!.loss!),
      })}
      <strong class="good">{t('review-better', { move: inWords(verdict!.best!) })}</strong>
      {reasonText(verdict!.reason!)}
    </p>
  </div>
{/snippet}

{#snippet controls()}
  {#if !verdict}<p class="said">
      {frame ? (lastLine ?? t('replay-move-number', { move: frame })) : t('replay-start')}
    </p>{/if}
  <div class="row steps" data-repeats>
    <IconButton icon="back" label={t('replay-back')} onclick={() => step(-1)} />
    <input class="grow" type="range" max={last} aria-label={t('replay-move')} bind:value={frame} />
    <span class="figure soft" data-frame={frame}>{n(frame)}/{n(last)}</span>
    <IconButton icon="next" label={t('replay-next')} onclick={() => step(1)} />
  </div>
{/snippet}

{#snippet reviewing(close: () => void)}
  <ReviewPanel
    {review}
    {names}
    {frame}
    {last}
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
  panel={{ title: t('review'), icon: 'review', content: reviewing }}
  bind:dialog
>
  {#snippet menu(close)}
    <label class="field">
      {t('replay-seen-by')}
      <select value={seat} onchange={(event) => lookAs(event.currentTarget.value)}>
        <option value="all">{t('replay-everything')}</option>
        {#each names as name, index (index)}<option value={String(index)}>{name}</option>{/each}
      </select>
    </label>
    {#if mover !== null}
      {const own = $derived(seat === 'all' ? mover : Number(seat))}
      <button class="button" onclick={() => playFromHere(own)}>
        {t('replay-play-on', { name: names[own] })}
      </button>
    {/if}
    {#if opened.is_over}
      <button class="button" onclick={() => (close(), (shows = 'score'))}>
        {t('show-result')}
      </button>
    {/if}
    <button class="button" onclick={() => (close(), (shows = 'link'))}>{t('replay-share')}</button>
    <a class="button" href="api/studies/{id}/record" download>{t('download-record')}</a>
  {/snippet}
  {#if shows === 'link'}
    <Dialog title={t('replay-share')} onclose={() => (shows = undefined)}>
      <ShareLink {path} label={t('replay-share')} />
    </Dialog>
  {:else if shows === 'score'}
    <Dialog title={t('game-over')} onclose={() => (shows = undefined)}>
      <ScoreSheet
        {ui}
        scene={sceneAt(opened.frames, last, Infinity)}
        {names}
        places={opened.places}
      />
    </Dialog>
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
