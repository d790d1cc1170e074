<!-- A live table as one seat, or a spectator, sees it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { hasGuide, hasStudy, loadStudy } from '../games';
  import SoloResult from '../challenges/SoloResult.svelte';
  import { server, serverInfo } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { noteChallenge } from '../lib/daily';
  import { addressAs, t } from '../lib/i18n.svelte';
  import { layout } from '../lib/layout.svelte';
  import { isStill } from '../lib/motion';
  import { seenBy } from '../lib/person';
  import { keysOf, updateKeys } from '../lib/storage';
  import { attempt } from '../lib/toasts.svelte';
  import type { ServerInfo } from '../lib/types';
  import type { Advice } from '../study/types';
  import { adviceText } from '../study/words';
  import type { GameUi, Host, Scene, StudyUi } from '../table/contract';
  import Table from '../table/Table.svelte';
  import Confirmation from '../ui/Confirmation.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Chat from './Chat.svelte';
  import { absence, lateMove, type Interruption } from './interruption';
  import type { Shown } from './playback.svelte';
  import type { Rematch } from './rematch.svelte';
  import ResultDialog from './ResultDialog.svelte';
  import SeatStatus from './SeatStatus.svelte';
  import type { Session } from './session.svelte';
  import TableMenu from './TableMenu.svelte';
  import TipNote from './TipNote.svelte';
  import TipSwitch from './TipSwitch.svelte';
  import { Tutor } from './tutor.svelte';

  interface Props {
    session: Session;
    ui: GameUi;
    shown: Shown;
    rematch: Rematch;
    /** The seat that a shared device is to be passed to. */
    awaited: number | null;
    onplay: () => void;
    putDown: () => void;
    children: Snippet;
  }
  let { session, ui, shown, rematch, awaited, onplay, putDown, children }: Props = $props();

  // The last move is seen before the result covers it.
  const RESULT_DELAY_MS = 2400;
  const NO_MOVES: string[] = [];

  const table = $derived(shown.state);
  const scene = $derived({ ...shown, view: table.view, aids: table.aids } as Scene);
  const { seat } = $derived(table);
  const isShared = $derived(session.seats.length > 1);
  /** On a shared device, "you" is whoever's view is on the screen. */
  const names = $derived(isShared ? seenBy(session.names, seat) : session.names);
  const isOver = $derived(table.status === 'over');
  /** A game that has its result may still be played on, for practice. */
  const isDecided = $derived(table.result !== null);
  const people = $derived(table.seats.filter((occupant) => !occupant.bot).length);
  const legalMoves = $derived(
    session.playback.isBehind || session.delay ? NO_MOVES : table.legal_moves,
  );
  const position = $derived(JSON.stringify(table.view));

  const solo = $derived(table.challenge?.kind === 'solo' ? table.challenge : undefined);
  $effect(() => {
    if (seat !== null) noteChallenge(session.table!);
  });

  let dialog = $state<'panel' | 'menu'>();
  let question = $state<'undo' | 'hint' | 'result'>();
  let limits = $state.raw<ServerInfo['limits']>();
  void serverInfo().then((info) => (limits = info.limits));

  $effect(() => {
    if (!isDecided || (!isOver && keysOf(session.id).knowsResult)) return;
    const isMoving = isOver && untrack(() => !isStill() && shown.news.length > 0);
    const timer = setTimeout(showResult, isMoving ? RESULT_DELAY_MS : 0);
    return () => clearTimeout(timer);
  });

  // The form of address that the device's owner chose may not suit whoever holds it now.
  $effect(() => (isShared ? addressAs('neutral') : undefined));

  function showResult() {
    [dialog, question] = [undefined, 'result'];
  }

  function closeResult() {
    question = undefined;
    if (!isOver) updateKeys(session.id, { knowsResult: true });
  }

  $effect(() => {
    if (dialog === 'panel' || layout.hasSide) session.markChatRead();
  });

  /** On a shared device, the last player can still take a move back once the next is shown. */
  const undoer = $derived(
    table.undo ? table : session.playback.views.find((view) => view.state.undo === 'fair')?.state,
  );

  let helpConcedes = $state(false);

  /** What help costs depends on the player's other games too, so the table's state cannot say. */
  const confirmHelp = (kind: 'undo' | 'hint') =>
    attempt(async () => {
      const ask = () => server.get('/api/tables/{table_id}/help', session.asSeat(seat!));
      helpConcedes = table.at_stake && (await ask()).concedes;
      question ??= kind;
    });

  function undo(mayBePractice: boolean) {
    if (undoer!.undo === 'practice' && !mayBePractice) return void confirmHelp('undo');
    const body = { version: session.latest[0].version, practice: mayBePractice };
    const call = { ...session.asSeat(undoer!.seat!), body };
    void attempt(() => server.post('/api/tables/{table_id}/undo', call));
  }

  const isAgainstBots = $derived(people === 1 && table.seats.length > 1 && seat !== null);
  const tutor = new Tutor(
    untrack(() => table.game),
    () => (isAgainstBots && legalMoves.length ? { scene, moves: legalMoves } : undefined),
  );

  let hint = $state.raw<{ advice: Advice; study: StudyUi; position: string }>();
  const currentHint = $derived(hint?.position === position ? hint : undefined);

  function askForHint(mayBePractice: boolean) {
    if (!mayBePractice) return void confirmHelp('hint');
    const asked = position;
    void attempt(async () => {
      const call = server.post('/api/tables/{table_id}/hint', {
        ...session.asSeat(seat!),
        patience: 60_000,
      });
      const [advice, { study }] = await Promise.all([call, loadStudy(table.game)]);
      hint = { advice, study, position: asked };
    });
  }

  const interruption = $derived.by((): Interruption | undefined => {
    const toResult = (text: string) => ({
      text: t(rematch.stage === 'offered' ? 'rematch-offered' : text),
      buttons: [{ label: t('show-result'), run: showResult }],
    });
    if (isOver) return toResult('game-over');
    if (session.delay) return lateMove(session);
    if (!session.isOnline)
      return { text: t(isOnDevice ? 'device-starting' : 'offline'), buttons: [] };
    // On the player's own turn the dock has no room for a reminder.
    const remindsOfResult = isDecided && (!legalMoves.length || rematch.stage === 'offered');
    const away =
      absence(session, limits) ?? (remindsOfResult ? toResult('practice-on') : undefined);
    if (awaited === null || seat === null) return away;
    const buttons = [...(away?.buttons ?? []), { label: t('pass-device'), run: putDown }];
    return { text: t('turn-of', { name: session.names[awaited] }), buttons };
  });

  const title = $derived.by(() => {
    if (table.to_move === null) return t('game-over');
    if (solo) return t('solo-goal', { target: solo.target!, par: solo.par! });
    const isOwn = table.to_move === seat && !isShared && table.seats[seat].status === 'present';
    return isOwn ? t('your-turn') : t('turn-of', { name: session.names[table.to_move] });
  });

  const host: Host = {
    get title() {
      return title;
    },
    get names() {
      return names;
    },
    get anchor() {
      return seat ?? awaited ?? session.seats[0] ?? 0;
    },
    get legalMoves() {
      return legalMoves;
    },
    get isBusy() {
      return session.isSending;
    },
    get advised() {
      return currentHint && [currentHint.advice.move];
    },
    get rated() {
      return currentHint?.advice.moves;
    },
    get takeBack() {
      return table.undo === 'fair' ? () => undo(false) : undefined;
    },
    get note() {
      return (interruption && legalMoves.length) || currentHint || tutor.tip ? note : undefined;
    },
    get controls() {
      return interruption && !legalMoves.length ? interrupting : undefined;
    },
    play(moves, continues) {
      onplay();
      if (!currentHint) tutor.markRead();
      void session.play(seat!, moves, continues);
    },
    seatStatus,
  };

  /** A tap on the cloth, or the S key, skips to the present. */
  function skipOnTap(event: MouseEvent) {
    const isOnTheBoard = (event.target as Element).closest('main');
    if (isOnTheBoard && session.playback.isBehind) session.playback.skip();
  }
</script>

<svelte:window onclick={skipOnTap} />

{#snippet seatStatus(at: number)}<SeatStatus {session} seat={at} />{/snippet}

{#snippet interrupting()}
  <p class={['grow', { 'bad offline': !session.isOnline && !isOver && !isOnDevice }]} role="status">
    {interruption?.text}
  </p>
  {#each interruption?.buttons ?? [] as { label, run } (label)}
    <button class="button primary" data-clears onclick={run}>{label}</button>
  {/each}
{/snippet}

{#snippet note()}
  {#if interruption}<div class="row wrap">{@render interrupting()}</div>
  {:else if currentHint}
    {const { advice, study } = $derived(currentHint)}
    <p data-advice={advice.move}>{adviceText(advice, study, names, table.view)}</p>
  {:else if tutor.tip}<TipNote {tutor} tip={tutor.tip} />
  {/if}
{/snippet}

{#snippet chat()}<Chat {session} seat={seat ?? undefined} />{/snippet}

<Table
  game={table.game}
  {ui}
  {scene}
  {host}
  version={table.version}
  panel={session.mayReadChat && (people > session.seats.length || session.chat.length)
    ? { title: t('chat'), icon: 'chat', content: chat, unread: session.unreadChat }
    : undefined}
  bind:dialog
>
  {#snippet tools()}
    {#if session.playback.isBehind}
      <IconButton icon="skip" label={t('skip')} key="S" onclick={() => session.playback.skip()} />
    {:else if people === 1 && !solo && legalMoves.length && hasStudy(table.game)}
      <IconButton
        icon="hint"
        label={t('hint')}
        key="H"
        onclick={() => askForHint(table.practice)}
      />
    {/if}
    {#if isShared && seat !== null && ui.hasSecrets(table.view)}
      <IconButton icon="hide" label={t('hide-cards')} onclick={putDown} />
    {/if}
    {#if session.seats.length && !isOver}
      <IconButton
        icon="undo"
        label={t('undo')}
        key="U"
        disabled={!undoer || session.isSending}
        onclick={() => undo(table.practice)}
      />
    {/if}
  {/snippet}
  {#snippet menu(close)}<TableMenu {session} {table} {ui} {showResult} onclose={close} />
    {#if isAgainstBots && !isOver && hasGuide(table.game)}<TipSwitch game={table.game} />{/if}
  {/snippet}
  {@render children()}
  {const onclose = () => (question = undefined)}
  {#if question === 'undo'}
    <Confirmation
      action={t('undo')}
      warning={t(helpConcedes ? 'undo-concedes' : 'undo-practice')}
      isGrave={helpConcedes}
      onconfirm={() => undo(true)}
      {onclose}
    />
  {:else if question === 'hint'}
    <Confirmation
      action={t('hint')}
      warning={t(helpConcedes ? 'hint-concedes' : 'hint-practice')}
      isGrave={helpConcedes}
      onconfirm={() => askForHint(true)}
      {onclose}
    />
  {:else if question === 'result' && solo}
    <SoloResult game={table.game} challenge={solo} isOwn={seat !== null} onclose={closeResult} />
  {:else if question === 'result' && table.result}
    <ResultDialog
      {session}
      {table}
      {scene}
      result={table.result}
      {rematch}
      {ui}
      onclose={closeResult}
    />
  {/if}
</Table>

<style>
  p.grow {
    min-width: 8em;
  }
</style>
