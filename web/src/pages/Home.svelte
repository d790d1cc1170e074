<script lang="ts">
  import { offeredGames } from '../games';
  import { hasCode } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { ownAccount } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { readResults, readTables } from '../lib/standing';
  import { standing } from '../lib/storage';
  import { isMyTurn, keepFresh } from '../lib/summaries';
  import type { Summary } from '../lib/types';
  import Failure from '../ui/Failure.svelte';
  import TableList from '../ui/TableList.svelte';
  import GameCard from './GameCard.svelte';
  import KeepPlayer from './KeepPlayer.svelte';
  import Languages from './Languages.svelte';
  import NeedsServer from './NeedsServer.svelte';
  import NextStep from './NextStep.svelte';
  import OpenTables from './OpenTables.svelte';

  let mine = $state.raw<Summary[]>();

  const due = $derived(standing.current?.due ?? []);
  const waiting = $derived(mine?.filter((table) => !isMyTurn(table)) ?? []);
  const isNewcomer = $derived(!due.length && !standing.current?.newest);

  const known = isOnDevice ? undefined : ownAccount();
  // The markup awaits this only if the server answers, so a failure must be handled here too.
  known?.catch(() => {});

  /** What cannot be fetched stays as it is shown. The results change only when a table has ended. */
  async function refresh() {
    const earlier = mine;
    mine = await readTables();
    const hasEnded = ({ id }: Summary) => !mine!.some((table) => table.id === id);
    if (!earlier || earlier.some(hasEnded)) await readResults();
  }

  $effect(() => keepFresh(() => refresh().catch(() => {})));
</script>

<svelte:head><title>{t('brand')}</title></svelte:head>

{#snippet list(title: string, tables: Summary[])}
  <section class={['panel stack', { due: tables === due }]}>
    <h2>{title}</h2>
    <TableList {tables} />
  </section>
{/snippet}

{#await offeredGames() then games}
  <div class="page wide stack">
    <NextStep {games} {due} />
    {#if isNewcomer}<Languages />{/if}
    {#if due.length > 1}{@render list(t('your-turn'), due)}{/if}
    <div class="games">
      {#each games as game (game.name)}<GameCard {game} offersGuide={!isNewcomer} />{/each}
    </div>
    {#if waiting.length}{@render list(t('games-running'), waiting)}{/if}
    {#if isOnDevice}<NeedsServer />
    {:else}
      <OpenTables />
      {#await known then account}
        {#if account}<KeepPlayer {account} />
        {:else}
          <p class="centred">{t('played-before')} <a href="sign-in">{t('sign-in')}</a></p>
        {/if}
      {:catch error}
        {#if hasCode(error, 'banned')}
          <p class="panel">{t('error-banned')} <a href="account">{t('account')}</a></p>
        {/if}
      {/await}
    {/if}
    <p class="soft credits">
      {t('unofficial')}
      {games.map(({ name }) => t(`credit-${name}`)).join(' ')}
    </p>
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .due {
    border-color: var(--accent);
    background: var(--lit);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: inherit;
  }
  .centred {
    text-align: center;
  }
  .credits {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
