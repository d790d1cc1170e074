<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameUi } from '../table/contract';
  import { server } from '../lib/api';
  import { knownGuest } from '../lib/guest';
  import { isolated, listOf, t } from '../lib/i18n.svelte';
  import { clockName } from '../lib/names';
  import { go } from '../lib/router.svelte';
  import { keysOf } from '../lib/storage';
  import { keepFresh } from '../lib/summaries';
  import { acceptRematch, invite as invitePlayer, joinTable } from '../lib/tables';
  import { timeOf } from '../lib/times';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo, TableState } from '../lib/types';
  import { waiting } from './calls.svelte';
  import { UnsentForm } from '../lib/unsent.svelte';
  import CalledOff from './CalledOff.svelte';
  import Chat from './Chat.svelte';
  import Seating from './Seating.svelte';
  import type { Session } from './session.svelte';
  import PlayerPicker from '../ui/PlayerPicker.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import Confirmation from '../ui/Confirmation.svelte';

  interface Props {
    session: Session;
    table: TableState;
    info: GameInfo;
    ui: GameUi;
  }
  let { session, table, info, ui }: Props = $props();

  const RETRY_MS = 2000;

  const form = new UnsentForm(`waiting.${untrack(() => session.id)}`, {
    name: knownGuest()?.name ?? '',
    first: 'random' as number | 'random',
  });
  const { first } = $derived(form.fields);
  let isJoining = $state(false);
  let isLeaving = $state(false);
  let isPicking = $state(false);
  const invite = $derived(keysOf(session.id).invite);
  const hasFreeSeat = $derived(table.seats.some((seat) => seat.status === 'free'));
  const isFull = $derived(table.seats.every((seat) => seat.status === 'present'));
  const mayJoin = $derived(!session.seats.length && hasFreeSeat && (invite || table.listed));

  const tournament = $derived(table.tournament);
  const decliners = $derived(hasFreeSeat ? (table.declined ?? []) : []);
  const isInvited = $derived(session.seats.some((seat) => table.seats[seat].status === 'invited'));
  const isLate = $derived(invite && !session.seats.length && !session.isHost && !hasFreeSeat);

  /**
   * Follows a change of seating. The choice of who starts stays with its player, and lapses if they
   * leave.
   */
  function follow(order: (number | string)[]) {
    const moved = first === 'random' ? -1 : order.indexOf(first);
    form.fields.first = moved < 0 ? 'random' : moved;
  }
  $effect(() => {
    if (first !== 'random' && (table.seats[first]?.status ?? 'free') === 'free')
      form.fields.first = 'random';
  });

  // Coming to a tournament's table is saying that one is ready.
  $effect(() => {
    if (isInvited && session.isOnline && tournament)
      return keepFresh(() => session.act('accept'), RETRY_MS);
  });

  const call = $derived(waiting.calls.find((call) => call.table === session.id));
  $effect(() => session.markChatRead());

  const accept = () =>
    table.rematch_of ? attempt(() => acceptRematch(table.rematch_of!)) : session.act('accept');

  async function join(event: SubmitEvent) {
    event.preventDefault();
    isJoining = true;
    if (await attempt(() => joinTable(session.id, form.fields.name))) {
      form.clear();
      session.reseat();
    }
    isJoining = false;
  }

  async function start() {
    await server.post('/api/tables/{table_id}/start', { ...session.asHost(), body: { first } });
    form.clear();
  }

  async function leave() {
    if (table.rematch_of) await session.act('decline');
    else if (
      await (session.isHost
        ? attempt(() => server.post('/api/tables/{table_id}/close', session.asHost()))
        : session.act('leave'))
    )
      go('./');
  }
</script>

{#snippet chat()}
  <section class="panel stack">
    <h2>{t('chat')}</h2>
    <Chat {session} />
  </section>
{/snippet}

<div class="page stack">
  <h1>{t(`game-${table.game}`)}</h1>
  {#if !session.isOnline}<p class="bad" role="status">{t('offline')}</p>{/if}
  {#if table.status === 'closed'}
    <CalledOff {table} />
  {:else}
    {#if isLate}<p class="panel" role="status">{t('error-table-full')}</p>{/if}
    {#if isInvited && !table.tournament}
      <section class="panel row wrap">
        <p class="grow">{t(table.rematch_of ? 'rematch-offered' : 'seat-kept')}</p>
        <button class="button primary" onclick={accept}>
          {t(table.rematch_of ? 'rematch-accept' : 'accept')}
        </button>
        <button class="button" onclick={leave}>{t('rematch-decline')}</button>
      </section>
    {/if}
    {#if decliners.length && session.isHost}
      {const names = $derived(listOf(decliners.map(({ name }) => isolated(name ?? t('nameless')))))}
      <p class="panel" role="status">{t('seat-declined', { names, count: decliners.length })}</p>
    {/if}
    {#if mayJoin}
      <form class="panel row" onsubmit={join}>
        <input
          class="grow"
          dir="auto"
          aria-label={t('your-name')}
          placeholder={t('your-name')}
          bind:value={form.fields.name}
        />
        <button class="button primary" disabled={isJoining}>{t('join')}</button>
      </form>
      {#if !knownGuest()}
        <p class="soft">
          {t('played-before')} <a href="sign-in#then=t/{table.id}">{t('sign-in')}</a>
        </p>
      {/if}
    {/if}
    <section class="panel stack">
      <h2>{t('players')}</h2>
      <Seating {session} {table} {info} onarranged={follow} />
      {#if session.isHost && table.wait_for_host}
        <label class="field">
          {t('first-player')}
          <select bind:value={form.fields.first}>
            <option value="random">{t('first-random')}</option>
            {#each session.names as seatName, index (index)}<option
                value={index}
                disabled={table.seats[index].status === 'free'}
              >
                {seatName}
              </option>{/each}
          </select>
        </label>
        <button class="button primary" disabled={!isFull} onclick={() => attempt(start)}>
          {t('start')}
        </button>
      {/if}
      <p class="soft" role="status">
        {t(
          isFull
            ? session.isHost
              ? 'waiting-for-you'
              : 'waiting-for-host'
            : table.tournament
              ? 'waiting-for-rivals'
              : 'waiting-for-players',
        )}
      </p>
      {#if call}<p class="soft">{t('waiting-until', { time: timeOf(call.deadline) })}</p>{/if}
    </section>
    {#if hasFreeSeat && (session.isHost || (invite && !mayJoin))}
      <section class="panel stack">
        <h2>{t('invite')}</h2>
        {#if session.isHost}
          <button class="button" onclick={() => (isPicking = true)}>{t('invite-player')}</button>
        {/if}
        {#if invite}<ShareLink
            path="t/{session.id}#invite={invite}"
            label={t('invite-link')}
          />{/if}
      </section>
    {/if}
    <section class="panel stack">
      <h2>{t('rules')}</h2>
      <ul>
        {#each [...ui.describeOptions(table.options), clockName(table.clock), t(table.rated ? 'rated' : 'unrated')] as line (line)}<li>
            {line}
          </li>{/each}
      </ul>
    </section>
    {@render chat()}
    {#if table.tournament}
      <a class="button" href="tournament/{table.tournament}">{t('back-to-tournament')}</a>
    {:else if table.rematch_of}
      {#if session.seats.length && !isInvited}
        <button class="button danger" onclick={leave}>{t('rematch-withdraw')}</button>
      {/if}
    {:else if session.isHost}
      <button class="button danger" onclick={() => (isLeaving = true)}>
        {t('close-table')}
      </button>
    {:else if session.seats.length && !isInvited}
      <button class="button danger" onclick={() => (isLeaving = true)}>
        {t('give-up-seat')}
      </button>
    {/if}
  {/if}
  {#if table.status === 'closed' && session.chat.length}{@render chat()}{/if}
</div>

{#if isPicking}
  <PlayerPicker
    taken={table.seats.map((seat) => seat.guest)}
    onpick={(player) => attempt(() => invitePlayer(session.id, player))}
    onclose={() => (isPicking = false)}
  />
{/if}
{#if isLeaving}
  {const what = $derived(session.isHost ? 'close-table' : 'give-up-seat')}
  <Confirmation
    action={t(what)}
    warning={t(`${what}-about`)}
    isGrave
    onconfirm={leave}
    onclose={() => (isLeaving = false)}
  />
{/if}
