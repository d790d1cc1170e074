<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { loadStudy } from '../games';
  import type { GameUi, StudyUi } from '../games/contract';
  import { keysOf } from '../lib/storage';
  import { attempt } from '../lib/toasts.svelte';
  import Helper from '../study/Helper.svelte';
  import type { Advice } from '../study/types';
  import { t } from '../lib/i18n.svelte';
  import type { TableEvent, TableState } from '../lib/types';
  import Dialog from '../ui/Dialog.svelte';
  import Header from '../ui/Header.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Banner from './Banner.svelte';
  import Chat from './Chat.svelte';
  import { linesOf } from './describe';
  import { Handover } from './handover.svelte';
  import Log from './Log.svelte';
  import ResultDialog from './ResultDialog.svelte';
  import type { Session } from './session.svelte';
  import TableMenu from './TableMenu.svelte';

  interface Props {
    session: Session;
    table: TableState;
    log: TableEvent[];
    ui: GameUi;
  }
  let { session, table, log, ui }: Props = $props();

  const isWide = new MediaQuery('min-width: 1180px');
  const handover = untrack(() => new Handover(session, ui));
  let dialog = $state<'log' | 'chat' | 'menu' | 'practice' | 'hint' | 'result' | null>(null);
  let chatRead = $state(0);
  const close = () => (dialog = null);
  // The menu closes once its request is answered, and by then the result may be showing.
  const closeMenu = () => dialog === 'menu' && close();

  const isOver = $derived(table.result !== null);
  const hasCompany = $derived(
    table.seats.filter((seat) => !seat.bot).length > session.seats.length,
  );
  const turn = $derived.by(() => {
    if (table.to_move === null) return t('game-over');
    const isOwn = table.to_move === table.seat && session.seats.length === 1;
    return isOwn ? t('your-turn') : t('turn-of', { name: session.names[table.to_move] });
  });
  const news = $derived(table.reset ? [] : linesOf(table.events, ui, session.names));

  $effect(() => {
    if (isOver) dialog = 'result';
  });
  $effect(() => {
    if (dialog === 'chat') chatRead = session.chat.length;
  });

  function undo(practice: boolean) {
    dialog = table.undo === 'practice' && !practice ? 'practice' : null;
    if (!dialog) void session.act('undo', { version: table.version, practice });
  }

  let study = $state.raw<StudyUi>();
  let advice = $state.raw<Advice>();
  const isAloneWithBots = $derived(
    table.seat !== null && table.seats.filter((seat) => !seat.bot).length === 1,
  );
  const position = $derived(JSON.stringify(table.view));
  const loadHelper = async () => ({ study } = await loadStudy(table.game));

  onMount(() => void (keysOf(session.id).tipsGiven && attempt(loadHelper)));
  $effect.pre(() => {
    if (position) advice = undefined;
  });

  function hint(mayBePractice: boolean) {
    dialog = mayBePractice ? null : 'hint';
    if (dialog) return;
    const asked = position;
    void attempt(async () => {
      const [given] = await Promise.all([session.call<Advice>('hint', {}, 60_000), loadHelper()]);
      if (position === asked) advice = given;
    });
  }

  const focus = (element: HTMLElement) => element.focus();
</script>

{#if handover.isCovered}
  {const name = $derived(session.names[handover.next!])}
  <Header />
  <main class="cover stack">
    <h1>{t('cover-title', { name })}</h1>
    <p class="soft">{t('cover-about')}</p>
    <button class="button primary" onclick={() => handover.pickUp()} {@attach focus}>
      {t('cover-open')}
    </button>
  </main>
{:else}
  <div
    class={['screen', { wide: isWide.current }]}
    data-version={table.version}
    data-seat={table.seat}
    aria-busy={session.isSending}
  >
    <Header>
      <h1 class={['grow clip', { own: table.legal_moves.length }]}>{turn}</h1>
      {#if isAloneWithBots && table.legal_moves.length}
        <IconButton icon="hint" label={t('hint')} onclick={() => hint(table.practice)} />
      {/if}
      {#if table.undo}<IconButton
          icon="undo"
          label={t('undo')}
          disabled={session.isSending}
          onclick={() => undo(table.practice)}
        />{/if}
      {#if !isWide.current}
        <IconButton icon="log" label={t('log')} onclick={() => (dialog = 'log')} />
        {#if hasCompany}
          <IconButton
            icon="chat"
            label={t('chat')}
            hasNews={session.chat.length > chatRead}
            onclick={() => (dialog = 'chat')}
          />
        {/if}
      {/if}
      <IconButton icon="menu" label={t('table-menu')} onclick={() => (dialog = 'menu')} />
    </Header>
    <main>
      {#key table.seat}<ui.Board {session} view={table.view} {log} />{/key}
      {#if study}<Helper {session} {table} {study} bind:advice />{/if}
      <Banner {session} {table} {handover} showResult={() => (dialog = 'result')} />
      <div class="unseen" role="log" aria-label={t('announcements')}>
        {#key table.version}<p>{[...news.map((line) => line.text), turn].join('. ')}</p>{/key}
      </div>
    </main>
    {#if isWide.current}
      <aside>
        <section class="panel">
          <h2>{t('log')}</h2>
          <Log lines={linesOf(log, ui, session.names)} />
        </section>
        {#if hasCompany}<section class="panel">
            <h2>{t('chat')}</h2>
            <Chat {session} />
          </section>{/if}
      </aside>
    {/if}
  </div>
  {#if dialog === 'log'}
    <Dialog title={t('log')} onclose={close}>
      <Log lines={linesOf(log, ui, session.names)} />
    </Dialog>
  {:else if dialog === 'chat'}
    <Dialog title={t('chat')} onclose={close}><Chat {session} /></Dialog>
  {:else if dialog === 'menu'}
    <TableMenu {session} {table} {ui} onclose={closeMenu} />
  {:else if dialog === 'practice'}
    {@render confirmation(t('undo'), t('undo-practice'), () => undo(true))}
  {:else if dialog === 'hint'}
    {@render confirmation(t('hint'), t('hint-practice'), () => hint(true))}
  {:else if dialog === 'result' && table.result}
    <ResultDialog {session} {table} result={table.result} {ui} onclose={close} />
  {/if}
{/if}

{#snippet confirmation(action: string, warning: string, confirm: () => void)}
  <Dialog title={action} onclose={close}>
    <p>{warning}</p>
    <div class="row">
      <button class="button primary" onclick={confirm}>{action}</button>
      <button class="button" onclick={close}>{t('cancel')}</button>
    </div>
  </Dialog>
{/snippet}

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 600px;
    max-width: 110rem;
    margin: 0 auto;
    padding: 0 4px max(4px, env(safe-area-inset-bottom));
  }
  .wide {
    grid-template-columns: minmax(0, 1fr) clamp(16rem, 21vw, 22rem);
    column-gap: 14px;
    padding: 0 14px 14px;
  }
  .wide > :global(header) {
    grid-column: 1 / -1;
  }
  .screen h1 {
    font: inherit;
    text-align: center;
  }
  .screen h1.own {
    color: var(--accent);
    font-weight: 600;
  }
  .screen main {
    position: relative;
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: 12px;
    --scroll-height: none;
  }
  section {
    display: flex;
    flex: 2;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.8rem;
  }
  section:first-child {
    flex: 3;
  }
  .cover {
    min-height: 80dvh;
    align-content: center;
    justify-items: center;
    padding: 1rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
