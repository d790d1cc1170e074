<script lang="ts">
  import { onMount } from 'svelte';
  import { asPlayer, knownGuest, ownAccount } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { Account } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import Failure from '../../ui/Failure.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import NoticeSwitch from '../../ui/NoticeSwitch.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import { timeOf } from '../../lib/times';
  import Devices from './Devices.svelte';
  import OwnData from './OwnData.svelte';
  import Recovery from './Recovery.svelte';

  let account = $state.raw<Account>();
  let failure = $state.raw<{ code?: string }>();

  async function reload() {
    account = await ownAccount();
    isNew = !account;
  }

  // Looking at this page does not make a player of someone who came to sign in.
  let isNew = $state(!knownGuest());
  onMount(() => void (isNew || reload().catch((error) => (failure = error))));

  const unblock = (id: string) =>
    attempt(() =>
      asPlayer.delete('/api/me/blocks/{player_id}', { path: { player_id: id } }).then(reload),
    );
</script>

<svelte:head><title>{t('account')}</title></svelte:head>

{#if failure && failure.code !== 'banned'}
  <Failure error={failure} />
{:else}
  <div class="page stack">
    <h1>{t('account')}</h1>
    {#if failure}
      <p class="panel bad" role="alert">{t('error-banned')}</p>
      <OwnData />
    {:else if isNew}
      <section class="panel stack">
        <h2>{t('played-before')}</h2>
        <a class="button primary" href="sign-in">{t('sign-in')}</a>
      </section>
      <section class="panel stack">
        <h2>{t('new-here')}</h2>
        <p>{t('new-here-about')}</p>
        <NameForm saved={account?.name} onsaved={reload} />
      </section>
    {:else if account}
      <section class="panel stack">
        <NameForm saved={account?.name} onsaved={reload} />
        <p class="row wrap">
          <span class="soft">{t('known-as')}</span><PlayerName player={account} />
        </p>
        {#if account.muted_until}
          <p class="bad">{t('muted-until', { time: timeOf(account.muted_until) })}</p>
        {/if}
        <NoticeSwitch onchanged={reload} />
        <div class="row wrap">
          <a class="button" href="players/{account.id}">{t('profile')}</a>
          <a class="button" href="games">{t('my-games')}</a>
          {#if account.is_admin}<a class="button" href="admin">{t('admin')}</a>{/if}
        </div>
      </section>
      <Recovery {account} {reload} />
      <Devices {account} {reload} />
      {#if account.blocked.length}
        <section class="panel stack">
          <h2>{t('blocked-players')}</h2>
          {#each account.blocked as player (player.id)}
            <div class="field">
              <PlayerName {player} />
              <button class="button" onclick={() => unblock(player.id)}>{t('unblock')}</button>
            </div>
          {/each}
        </section>
      {/if}
      <OwnData />
    {/if}
  </div>
{/if}
