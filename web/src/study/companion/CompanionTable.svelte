<!-- Follows a game at a real table: its set-up, its board, and the list in which entries are mended. -->
<script lang="ts" module>
  /** What a game's own parts of the companion are given. */
  export interface Entering {
    names: Person[];
    enter: (moves: string[], continues?: boolean) => void;
  }
</script>

<script lang="ts">
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { layout } from '../../lib/layout.svelte';
  import type { Person } from '../../lib/person';
  import { winnersText } from '../../lib/results';
  import { dropLinkPart, linkPart } from '../../lib/router.svelte';
  import { noteNewButtons } from '../../lib/taps';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Header from '../../ui/Header.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { isPassing } from '../asking';
  import Tray from '../Tray.svelte';
  import { CHANCE } from '../types';
  import Unanswered from '../Unanswered.svelte';
  import { adviceText } from '../words';
  import EarlierGames from './EarlierGames.svelte';
  import type { Entries } from './entries';
  import EntryList from './EntryList.svelte';
  import type { Followed } from './followed.svelte';
  import MendingNote from './MendingNote.svelte';
  import { replacePresent, saveFollowed, takeFromShelf } from './shelf';
  import { Typing } from './typing.svelte';
  import TypingBox from './TypingBox.svelte';

  interface Props {
    followed: Followed;
    ui: GameUi;
    study: StudyUi;
    /** The form for a new game. */
    setup: Snippet<[start: (table: Omit<Entries, 'moves'>) => void]>;
    /** What is asked over the foot of the board, if anything is. */
    question: string;
    answers: Snippet<[Entering]>;
    /** `offer` is drawn above the prompt, and `choices` in place of it. */
    offer?: Snippet<[Entering]>;
    choices?: Snippet<[Entering]>;
    /** Adds to a gesture what goes without saying. */
    complete?: (gesture: string[]) => string[];
    review: () => void;
    children?: Snippet<[Entering]>;
  }
  let {
    followed,
    ui,
    study,
    setup,
    question,
    answers,
    offer,
    choices,
    complete = (gesture) => gesture,
    review,
    children,
  }: Props = $props();

  let dialog = $state<'panel' | 'menu'>();
  let asks = $state<'restart' | 'cut'>();
  let box = $state<TypingBox>();
  const typing = untrack(
    () => new Typing(followed, (entry) => study.describeMove(entry, followed.names)),
  );

  onMount(() => {
    const earlier = linkPart('game');
    if (earlier) {
      dropLinkPart('game');
      void attempt(async () => takeFromShelf(followed.how, earlier));
    }
    if (linkPart('pasted')) {
      dropLinkPart('pasted');
      void attempt(async () => replacePresent(followed.how));
    }
    void followed.reload();
    return followed.slot.onChangeInOtherTab(() => followed.reload());
  });

  const change = (work: () => Promise<boolean>) =>
    attempt(async () => {
      if (!(await work())) showToast(t('companion-other-tab'), true);
      noteNewButtons();
    });
  const enter = (moves: string[], continues?: boolean) =>
    change(() => followed.play(complete(moves), continues));
  const undo = () => change(() => followed.undo());

  async function showBox() {
    dialog = layout.hasSide ? undefined : 'panel';
    await tick();
    box?.focus();
  }

  async function start(table: Omit<Entries, 'moves'>) {
    await change(() => followed.start(table));
    if (!followed.answer || !typing.text.waiting) return;
    if (!layout.hasSide) dialog = 'panel';
    typing.resume();
  }

  const { entries, answer, scene, mending, how, session, names } = $derived(followed);
  const mover = $derived(answer?.to_move ?? null);
  const entering = $derived({ names, enter });

  const host: Host = $derived({
    title:
      mover === null
        ? t('game-over')
        : mover === CHANCE || question
          ? t('companion')
          : t('turn-of', { name: names[mover] }),
    names,
    anchor: entries?.seat ?? 0,
    legalMoves: mover === CHANCE ? [] : (answer?.legal_moves ?? []),
    isBusy: session.isBusy || typing.isRunning,
    advised: answer?.advice ? [answer.advice.move] : [],
    rated: answer?.advice?.moves,
    note: !question && (mending || answer?.advice || offer) ? note : undefined,
    controls: mover === null ? ended : choices && choosing,
    play: enter,
    takeBack: mending ? undefined : undo,
  });
</script>

<svelte:head><title>{t('companion')}</title></svelte:head>

{#snippet mend()}
  <MendingNote
    {followed}
    {ui}
    {study}
    {names}
    remove={() => change(() => followed.remove())}
    cut={() => (asks = 'cut')}
  />
{/snippet}

{#snippet note()}
  {#if answer!.advice}<p data-advice={answer!.advice.move}>
      {adviceText(answer!.advice, study, names)}
    </p>
  {:else if mending}{@render mend()}{/if}
  {@render offer?.(entering)}
{/snippet}

{#snippet choosing()}{@render choices!(entering)}{/snippet}

{#snippet ended()}
  {const { places } = $derived(answer!)}
  <strong class="grow">
    {winnersText(names.filter((_, seat) => places[seat] === 1))}
  </strong>
  <button class="button primary" onclick={review}>{t('review')}</button>
{/snippet}

{#snippet typeButton()}
  <button class="button" onclick={showBox}>{t('typing-open')}</button>
{/snippet}

{#snippet listing(close: () => void)}
  <TypingBox bind:this={box} {typing} {followed} {ui} {study} prompt={question || host.title} />
  <EntryList
    {followed}
    {ui}
    {study}
    {names}
    mend={(at) => (close(), attempt(() => followed.mend(at)))}
  />
{/snippet}

{#if entries && scene}
  <Table
    game={how.game}
    {ui}
    {scene}
    {host}
    version={entries.moves.length}
    panel={{ title: t('typing-title'), icon: 'edit', content: listing }}
    bind:dialog
  >
    {#snippet tools()}
      {#if mover === entries.seat && host.legalMoves.length && !mending}
        <IconButton
          icon="hint"
          label={t('hint')}
          key="H"
          onclick={() => attempt(() => followed.advise())}
        />
      {/if}
      <IconButton
        icon="undo"
        label={t('undo')}
        key="U"
        disabled={!entries.moves.length || Boolean(mending)}
        onclick={undo}
      />
    {/snippet}
    {#snippet menu(close)}
      {@render typeButton()}
      <button class="button" onclick={() => (close(), review())}>{t('review')}</button>
      <button class="button" onclick={() => attempt(() => saveFollowed(how, entries))}>
        {t('companion-download')}
      </button>
      <button class="button" onclick={() => (close(), (asks = 'restart'))}>
        {t('companion-restart')}
      </button>
    {/snippet}
    {#if question}
      <Tray title={question} action={layout.hasSide ? undefined : typeButton}>
        {#if mending}{@render mend()}{/if}
        {@render answers(entering)}
      </Tray>
    {/if}
    {@render children?.(entering)}
    {#if asks}
      <Confirmation
        action={t(asks === 'cut' ? 'mend-cut' : 'companion-restart')}
        warning={t(asks === 'cut' ? 'mend-cut-about' : 'companion-restart-about')}
        isGrave={asks === 'cut'}
        onconfirm={() =>
          asks === 'cut'
            ? change(() => followed.remove(Infinity))
            : attempt(() => followed.shelve())}
        onclose={() => (asks = undefined)}
      />
    {/if}
    <Unanswered {session} />
  </Table>
{:else}
  <Header />
  <main class={['page stack', how.game]}>
    <h1>{t('companion')}</h1>
    {#if !followed.stored}
      <section class="panel stack">
        <p>{t('companion-about')}</p>
        {#if typing.text.waiting}<p class="good" role="status">{t('typing-after-start')}</p>{/if}
        {@render setup(start)}
      </section>
      <EarlierGames {followed} />
    {:else if session.failure}
      <p>{t(isPassing(session.failure) ? 'companion-kept' : 'companion-refused')}</p>
      <Failure error={session.failure} />
      <button class="button" onclick={() => attempt(() => followed.shelve())}>
        {t('companion-restart')}
      </button>
    {/if}
  </main>
{/if}
