<!-- Follows a game at a real table: its set-up, its board, and the list in which entries are mended. -->
<script lang="ts" module>
  /** What a game's own parts of the companion are given. */
  export interface Entering {
    names: string[];
    enter: (moves: string[], continues?: boolean) => void;
  }
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../../lib/i18n.svelte';
  import { noteNewButtons } from '../../lib/taps';
  import { attempt, explain, showToast } from '../../lib/toasts.svelte';
  import type { GameUi, Host, StudyUi } from '../../table/contract';
  import Table from '../../table/Table.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Header from '../../ui/Header.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import MoveLine from '../MoveLine.svelte';
  import { winnersText } from '../replay/Ending.svelte';
  import Tray from '../Tray.svelte';
  import { CHANCE } from '../types';
  import { adviceText, namesAround } from '../words';
  import EntryList from './EntryList.svelte';
  import type { Entries, Followed } from './followed.svelte';

  interface Props {
    followed: Followed;
    ui: GameUi;
    study: StudyUi;
    /** The form for a new game. */
    setup: Snippet<[start: (table: Omit<Entries, 'moves'>) => void]>;
    /** What is asked over the foot of the board, if anything is. */
    question: string;
    answers: Snippet<[Entering]>;
    /** Above the prompt, and in its place. */
    offer?: Snippet<[Entering]>;
    choices?: Snippet<[Entering]>;
    /** Adds to a gesture what goes without saying. */
    complete?: (gesture: string[]) => string[];
    advise: () => Promise<void>;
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
    advise,
    review,
    children,
  }: Props = $props();

  let dialog = $state<'panel' | 'menu'>();
  let asks = $state<'restart' | 'cut'>();
  let failure = $state.raw<unknown>();

  onMount(() => void followed.reload().catch((error) => (failure = error)));

  const change = (work: () => Promise<boolean>) =>
    attempt(async () => {
      if (!(await work())) showToast(t('companion-other-tab'), true);
      noteNewButtons();
    });
  const enter = (moves: string[], continues?: boolean) =>
    change(() => followed.play(complete(moves), continues));
  const undo = () => change(() => followed.undo());

  const { entries, answer, scene, mending, how } = $derived(followed);
  const mover = $derived(answer?.to_move ?? null);
  const names = $derived(
    namesAround(entries?.seat ?? 0, entries?.players ?? 0, t('companion-self')),
  );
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
    isBusy: followed.isBusy,
    advised: answer?.advice ? [answer.advice.move] : [],
    rated: answer?.advice?.moves,
    note: !question && (mending || answer?.advice || offer) ? note : undefined,
    controls: mover === null ? ended : choices && choosing,
    play: enter,
    takeBack: mending ? undefined : undo,
  });
</script>

<svelte:head><title>{t('companion')}</title></svelte:head>
<svelte:window
  onstorage={(event) => event.key?.endsWith(how.key) && attempt(() => followed.reload())}
/>

{#snippet mend()}
  {const { at, fault, inserts } = $derived(mending!)}
  <div class="mending" data-mending={at}>
    <p class={{ bad: fault }}>
      {t(inserts ? 'mend-insert-about' : fault ? 'mend-stuck' : 'mend-about', { number: at + 1 })}
      <MoveLine
        moves={followed.groups[at]?.slice(0, 1) ?? []}
        {ui}
        {study}
        {names}
        view={scene!.view}
      />
      {fault && !inserts ? explain(fault) : ''}
    </p>
    <div class="row">
      {#if !inserts}
        <button class="button" onclick={() => change(() => followed.remove())}>
          {t('editor-remove')}
        </button>
        <button class="button" onclick={() => (followed.mending = { ...mending!, inserts: true })}>
          {t('mend-insert')}
        </button>
      {/if}
      {#if fault && !inserts}
        <button class="button" onclick={() => (asks = 'cut')}>{t('mend-cut')}</button>
      {:else}
        <button class="button" onclick={() => attempt(() => followed.reload())}>
          {t('cancel')}
        </button>
      {/if}
    </div>
  </div>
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
    {winnersText(
      [...places.keys()].filter((seat) => places[seat] === 1),
      names,
    )}
  </strong>
  <button class="button primary" onclick={review}>{t('review')}</button>
{/snippet}

{#snippet listing(close: () => void)}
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
    panel={{ title: t('mend-entries'), icon: 'edit', content: listing }}
    bind:dialog
  >
    {#snippet tools()}
      {#if mover === entries.seat && host.legalMoves.length && !mending}
        <IconButton icon="hint" label={t('hint')} key="H" onclick={() => attempt(advise)} />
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
      <button class="button" onclick={() => (close(), review())}>{t('review')}</button>
      <button class="button danger" onclick={() => (close(), (asks = 'restart'))}>
        {t('companion-restart')}
      </button>
    {/snippet}
    {#if question}
      <Tray title={question}>
        {#if mending}{@render mend()}{/if}
        {@render answers(entering)}
      </Tray>
    {/if}
    {@render children?.(entering)}
    {#if asks}
      <Confirmation
        action={t(asks === 'cut' ? 'mend-cut' : 'companion-restart')}
        warning={t(asks === 'cut' ? 'mend-cut-about' : 'companion-restart-about')}
        isGrave
        onconfirm={() =>
          asks === 'cut' ? change(() => followed.remove(Infinity)) : followed.forget()}
        onclose={() => (asks = undefined)}
      />
    {/if}
  </Table>
{:else}
  <Header />
  <main class={['page stack', how.game]}>
    <h1>{t('companion')}</h1>
    {#if !entries}
      <section class="panel stack">
        <p>{t('companion-about')}</p>
        {@render setup((table) => change(() => followed.start(table)))}
      </section>
    {:else if failure}
      <p>{t('companion-kept')}</p>
      <Failure error={failure} />
    {/if}
  </main>
{/if}

<style>
  .mending {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.5em;
  }
  .mending p {
    flex: 1 1 14em;
  }
  .mending .row {
    gap: 0.3em;
  }
  .mending .button {
    min-height: 40px;
    padding-inline: 0.5em;
  }
</style>
