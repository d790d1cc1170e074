<!-- Where the tournament stands, and what the reader can do about it now. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Tournament } from '../../lib/openapi';
  import Confirmation from '../../ui/Confirmation.svelte';
  import NoticeSwitch from '../../ui/NoticeSwitch.svelte';
  import JoinForm from './JoinForm.svelte';
  import { isUndecided, stageOf } from './stage';

  interface Props {
    tournament: Tournament;
    now: () => number;
    me?: string;
    hasInvite: boolean;
    onjoin: () => Promise<unknown>;
    onwithdraw: () => void;
  }
  let { tournament, now, me, hasInvite, onjoin, onwithdraw }: Props = $props();

  let isLeaving = $state(false);
  const { status, round, standings, terms } = $derived(tournament);
  const isOn = $derived(status === 'open' || status === 'running');
  const row = $derived(standings.find(({ id }) => id === me));
  const pairing = $derived(
    tournament.pairings.find((game) => game.round === round && game.players.includes(me!)),
  );
  const placed = $derived(pairing?.players.filter((_, seat) => pairing.places?.[seat]));
  const isAsked = $derived(hasInvite || terms.listed || tournament.organiser.id === me);
</script>

<section class="panel stack">
  <p class="stage">{stageOf(tournament, now)}</p>
  {#if pairing && isUndecided(pairing) && !pairing.left_out?.includes(me!)}
    <a class="button primary" href="t/{pairing.table}">{t('to-my-table')}</a>
  {:else if isOn && pairing?.players.length === 1}
    <p>{t('own-bye')}</p>
  {:else if isOn && placed?.length === 1 && placed[0] === me}
    <p>{t('own-default-win')}</p>
  {/if}
  {#if isOn && !row}
    {#if !tournament.takes_entries}<p class="soft">{t('error-entries-closed')}</p>
    {:else if !isAsked}<p class="soft">{t('needs-invite')}</p>
    {:else}<JoinForm id={tournament.id} {onjoin} />{/if}
  {:else if isOn && row}
    <p>{t(`own-${row.status}`)}</p>
    {#if row.status === 'playing'}
      <NoticeSwitch />
      <button class="button" onclick={() => (isLeaving = true)}>{t('withdraw')}</button>
    {:else if row.status !== 'removed'}
      <button class="button primary" onclick={onjoin}>{t('rejoin')}</button>
    {/if}
  {/if}
</section>

{#if isLeaving}
  <Confirmation
    action={t('withdraw')}
    warning={t('withdraw-about')}
    onconfirm={onwithdraw}
    onclose={() => (isLeaving = false)}
  />
{/if}

<style>
  .stage {
    font-size: 1.1rem;
    font-weight: 600;
  }
</style>
