<!-- The one table: a game's board, with the bar, the log and the announcements around it. -->
<script lang="ts">
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { layout } from '../lib/layout.svelte';
  import { prepareFlights } from '../lib/motion';
  import { preferences } from '../lib/preferences.svelte';
  import { playSound } from '../lib/sounds';
  import { isHeld } from '../lib/taps';
  import { showToast } from '../lib/toasts.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Settings from '../ui/Settings.svelte';
  import type { GameUi, Host, Scene } from './contract';
  import Herald from './Herald.svelte';
  import { isForTheTable, keyboard, keyOf, onTableKey } from './keyboard.svelte';
  import Log from './Log.svelte';
  import Loupe from './Loupe.svelte';
  import Shortcuts from './Shortcuts.svelte';
  import { isOwnView, linesOf, setTidings, sinceLastTurn, tidingsOf } from './story';

  interface Props {
    game: string;
    ui: GameUi;
    scene: Scene;
    host: Host;
    /** The table's version or frame, for programs that drive the page. */
    version: number;
    /** More buttons for the bar. */
    tools?: Snippet;
    /** Beside the board where there is room, and otherwise behind a button. */
    panel?: {
      title: string;
      icon: ComponentProps<typeof Icon>['name'];
      /** The panel's content. It is given a function that closes the panel. */
      content: Snippet<[close: () => void]>;
      unread?: number;
      /**
       * Set if the panel is the page's main purpose, so that on a desktop the board makes room for
       * it.
       */
      isWide?: boolean;
    };
    /** More items for the menu. It is given a way to close the menu. */
    menu?: Snippet<[close: () => void]>;
    dialog?: 'log' | 'panel' | 'menu' | 'settings' | 'shortcuts';
    /** Dialogs, and whatever else lies over the board. */
    children?: Snippet;
  }
  let {
    game,
    ui,
    scene,
    host,
    version,
    tools,
    panel,
    menu,
    dialog = $bindable(),
    children,
  }: Props = $props();

  const close = () => (dialog = undefined);
  const { view, news } = $derived(scene);
  const { names } = $derived(host);
  const isOwnTurn = $derived(host.legalMoves.length > 0);
  const newLines = $derived(linesOf(news, ui, names));
  const headlines = $derived(newLines.filter((line) => line.isHeadline));
  const missedTurns = $derived.by(() => {
    const missed = isOwnTurn ? sinceLastTurn(scene.log, view.seat, ui.partingActs) : [];
    const turns = ui.rounds(missed, view).flatMap((round) => round.turns);
    return turns.filter(({ seat }) => seat !== undefined && seat !== view.seat).length;
  });

  const tidings = $derived(isOwnView(view, names) ? tidingsOf(scene, ui, names) : []);
  setTidings(() => tidings);

  let launch: (() => void) | undefined;
  $effect.pre(() => {
    const events = news;
    launch = untrack(() => prepareFlights(ui.flights(events)));
  });
  $effect(() => {
    const sound = ui.sound(news);
    untrack(() => {
      launch?.();
      if (sound && !document.hidden) playSound(sound);
    });
  });

  function onkeydown(event: KeyboardEvent) {
    onTableKey(event);
    if (!preferences.shortcuts || isHeld(event) || !isForTheTable(event)) return;
    if (keyOf(event) === '?') dialog = 'shortcuts';
    if (keyOf(event) === 'M') {
      preferences.sound = !preferences.sound;
      showToast(t(preferences.sound ? 'sound-on' : 'sound-off'));
    }
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => (keyboard.isInUse = false)} />

<div
  class={[
    'screen',
    layout.name,
    game,
    {
      hasSide: layout.hasSide,
      forStudy: layout.hasSide && panel?.isWide,
      byKeyboard: keyboard.isInUse,
    },
  ]}
  data-version={version}
  data-seat={view.seat}
  aria-busy={host.isBusy ?? false}
>
  <header class="layer">
    <a href="./">
      <Icon name="crown" /><span class={{ unseen: layout.name !== 'desk' }}>{t('brand')}</span>
    </a>
    <div class="status">
      <h1 class={['clip', { own: isOwnTurn }]}>{host.title}</h1>
      <p class={{ last: ui.isLastRound(view) }}>
        {t(ui.isLastRound(view) ? 'last-round' : 'round', { round: view.round })}
      </p>
    </div>
    {@render tools?.()}
    {#if !layout.hasSide}
      <IconButton
        icon="log"
        label={t('log')}
        key="L"
        count={missedTurns}
        onclick={() => (dialog = 'log')}
      />
      {#if panel}
        <IconButton
          icon={panel.icon}
          label={panel.title}
          count={panel.unread}
          onclick={() => (dialog = 'panel')}
        />
      {/if}
    {/if}
    <IconButton icon="menu" label={t('table-menu')} onclick={() => (dialog = 'menu')} />
  </header>

  <main>
    <ui.Board {scene} {host} />
    <Herald lines={headlines} {ui} {view} />
    <div class="unseen" role="log" aria-label={t('announcements')}>
      {#key news}<p>{[...newLines.map((line) => line.text), host.title].join('. ')}</p>{/key}
    </div>
    {@render children?.()}
  </main>

  {#if layout.hasSide}
    <aside>
      {#if panel}
        <section class={['panel layer', panel.icon]}>
          <h2>{panel.title}</h2>
          {@render panel.content(close)}
        </section>
      {/if}
      <section class="panel layer log">
        <h2>{t('log')}</h2>
        <Log {ui} {scene} {names} />
      </section>
    </aside>
  {/if}

  {#if dialog === 'log'}
    <Dialog title={t('log')} onclose={close}><Log {ui} {scene} {names} /></Dialog>
  {:else if dialog === 'panel' && panel && !layout.hasSide}
    <Dialog title={panel.title} onclose={close}>{@render panel.content(close)}</Dialog>
  {:else if dialog === 'menu'}
    <Dialog title={t(`game-${game}`)} onclose={close}>
      {@render menu?.(close)}
      <div class="row wrap">
        <button class="button" onclick={() => (dialog = 'settings')}>{t('settings')}</button>
        <a class="button" href="learn/{game}" target="_blank">{t('rules')}</a>
        <button class="button" onclick={() => (dialog = 'shortcuts')}>{t('shortcuts')}</button>
      </div>
    </Dialog>
  {:else if dialog === 'settings'}
    <Settings onclose={close} />
  {:else if dialog === 'shortcuts'}
    <Shortcuts {ui} onclose={close} />
  {/if}
  <Loupe {ui} {scene} {names} />
</div>

<style>
  .screen {
    display: grid;
    grid-template: 'bar' auto 'board' minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 540px;
    padding: 0 max(0.3em, env(safe-area-inset-right)) max(0.35em, env(safe-area-inset-bottom))
      max(0.3em, env(safe-area-inset-left));
    background: var(--cloth) radial-gradient(120% 90% at 50% 35%, #ffffff17, #0000 55%, #0005);
    font-size: clamp(13px, min(2.6vw, 1.75dvh), 20px);
    line-height: 1.25;
    --target: max(40px, 2.7em);
  }
  header {
    display: flex;
    grid-area: bar;
    align-items: center;
    height: var(--target);
    color: #fff;
    --ink: #fff;
    --focus: #9cc8ff;
  }
  header a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target);
    min-height: var(--target);
    color: var(--gold);
    font: 700 1.15em var(--display);
    text-decoration: none;
  }
  header :global(.button) {
    min-width: var(--target);
    min-height: var(--target);
  }

  .status {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    min-width: 0;
  }
  h1,
  .status p {
    padding: 0.1em 0.7em;
    border-radius: 1em;
  }
  h1 {
    font: inherit;
    font-weight: 600;
  }
  .own {
    background: var(--gold);
    color: var(--on-gold);
  }
  .status p {
    flex: none;
    color: #e4def0;
    font-size: var(--small);
  }
  .status .last {
    background: #c0263a;
    color: #fff;
    font-weight: 600;
  }
  @media (width < 500px) {
    .status {
      flex-direction: column;
      gap: 1px;
    }
    h1 {
      max-width: 100%;
    }
  }
  main {
    position: relative;
    grid-area: board;
    min-height: 0;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .sideways {
    grid-template: 'bar board' minmax(0, 1fr) / auto minmax(0, 1fr);
    min-height: 320px;
    padding-top: 0.3em;
    font-size: clamp(12px, 3.4dvh, 16px);
  }
  .sideways header {
    flex-direction: column;
    height: auto;
  }
  .sideways h1 {
    position: absolute;
    width: 1px;
    padding: 0;
    clip-path: inset(50%);
  }
  .sideways .status p {
    padding: 0.5em 0.1em;
    writing-mode: vertical-lr;
  }
  .desk {
    column-gap: 0.9em;
    padding: 0 0.9em 0.9em;
    font-size: clamp(13px, min(1.3vw, 1.72dvh), 24px);
  }
  .hasSide {
    grid-template: 'bar bar' auto 'board side' minmax(0, 1fr) / minmax(0, 1fr) 19em;
  }
  .forStudy {
    grid-template-columns: minmax(0, 1fr) clamp(19em, 100vw - 64em, 44em);
    font-size: clamp(13px, min(1vw, 1.6dvh), 24px);
  }
  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.7em;
    min-height: 0;
    --scroll-height: none;
  }
  aside .panel {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
    max-height: 62%;
    padding: 0.6em 0.7em;
    overflow-y: auto;
  }
  aside .review {
    max-height: 78%;
  }
  .forStudy aside .panel:not(.log) {
    max-height: calc(100% - 8.5em);
  }
  main :global([data-chance]::after) {
    content: attr(data-chance);
    position: absolute;
    inset: -7px auto auto 50%;
    z-index: 4;
    padding: 0 4px;
    border: 1px solid #fff;
    border-radius: 8px;
    background: #4a4062;
    color: #fff;
    font: 600 max(12px, 0.8rem) / 1.25 var(--narrow);
    translate: -50%;
    white-space: nowrap;
    pointer-events: none;
  }
  main :global(.pointed[data-chance]::after) {
    background: #1456d0;
  }
  aside .chat {
    flex: 0 0 14em;
    order: 1;
  }
  aside .log {
    flex: 1 1 0;
    max-height: none;
  }
  aside h2 {
    font-size: 1.05em;
  }
</style>
