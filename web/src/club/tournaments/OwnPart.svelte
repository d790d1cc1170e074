<!-- Where the tournament stands, and what the reader can do about it now. -->
<script lang="ts">
  import { knownGuest, renameGuest } from '../../lib/guest';
  import { isolated, listOf, t } from '../../lib/i18n.svelte';
  import type { Tournament } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import NoticeSwitch from '../../ui/NoticeSwitch.svelte';
  import { fromNow, timeOf } from '../../lib/times';

  interface Props {
    tournament: Tournament;
    me?: string;
    invite?: string;
    act: (action: string, body?: object) => Promise<boolean>;
  }
  let { tournament, me, invite, act }: Props = $props();

  let name = $state(knownGuest()?.name ?? '');
  let isLeaving = $state(false);
  const { status, round, rounds, standings, terms } = $derived(tournament);
  const isOn = $derived(status === 'open' || status === 'running');
  const own = $derived(standings.find((row) => row.id === me));
  const thisRound = $derived(tournament.pairings.filter((pairing) => pairing.round === round));
  const ownPairing = $derived(thisRound.find((pairing) => pairing.players.includes(me!)));
  const isAsked = $derived(invite || terms.listed || tournament.organiser.id === me);

  const stage = $derived.by(() => {
    const { next_round_at: next, now } = tournament;
    if (status === 'cancelled') return t('tournament-cancelled');
    if (status === 'over') {
      const first = standings.filter((row) => row.rank === 1);
      const names = listOf(first.map((row) => isolated(row.name ?? t('nameless'))));
      return t(first.length > 1 ? 'result-shared' : 'result-winner', { names });
    }
    if (status === 'open') {
      return next
        ? t('starts-when', { time: timeOf(next), when: fromNow(next - now) })
        : t('starts-by-hand');
    }
    if (next)
      return next > now ? t('round-next', { when: fromNow(next - now) }) : t('round-pairing');
    const left = thisRound.filter((pairing) => !pairing.places).length;
    return t('round-running', { round, rounds, left });
  });

  async function join(event: SubmitEvent) {
    event.preventDefault();
    if (await attempt(() => renameGuest(name))) await act('join', { invite });
  }
</script>

<section class="panel stack">
  <p class="stage">{stage}</p>
  {#if ownPairing?.table && !ownPairing.places}
    <a class="button primary" href="t/{ownPairing.table}">{t('to-my-table')}</a>
  {:else if isOn && ownPairing?.players.length === 1}
    <p>{t('own-bye')}</p>
  {/if}
  {#if isOn && !own}
    {#if !tournament.takes_entries}<p class="soft">{t('error-entries-closed')}</p>
    {:else if !isAsked}<p class="soft">{t('needs-invite')}</p>
    {:else}
      <form class="row" onsubmit={join}>
        <input
          class="grow"
          dir="auto"
          aria-label={t('your-name')}
          placeholder={t('your-name')}
          required
          bind:value={name}
        />
        <button class="button primary">{t('join')}</button>
      </form>
      {#if !me}<p class="soft">
          {t('played-before')} <a href="sign-in#then=tournament/{tournament.id}">{t('sign-in')}</a>
        </p>{/if}
    {/if}
  {:else if isOn && own}
    <p>{t(`own-${own.status}`)}</p>
    {#if own.status === 'playing'}
      <NoticeSwitch />
      <button class="button" onclick={() => (isLeaving = true)}>{t('withdraw')}</button>
    {:else if own.status !== 'removed'}
      <button class="button primary" onclick={() => act('join', {})}>{t('rejoin')}</button>
    {/if}
  {/if}
</section>

{#if isLeaving}
  <Confirmation
    action={t('withdraw')}
    warning={t('withdraw-about')}
    onconfirm={() => act('withdraw')}
    onclose={() => (isLeaving = false)}
  />
{/if}

<style>
  .stage {
    font-size: 1.1rem;
    font-weight: 600;
  }
</style>
