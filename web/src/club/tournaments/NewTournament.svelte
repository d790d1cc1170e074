<script lang="ts">
  import { loadGame } from '../../games';
  import { serverInfo } from '../../lib/api';
  import { callAsGuest } from '../../lib/guest';
  import { n, t } from '../../lib/i18n.svelte';
  import { clockName } from '../../lib/names';
  import type { Tournament } from '../../lib/openapi';
  import { go } from '../../lib/router.svelte';
  import { CLOCKS } from '../../lib/tables';
  import { explain } from '../../lib/toasts.svelte';
  import Failure from '../../ui/Failure.svelte';

  const SYSTEMS = ['swiss', 'round-robin'];
  const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20];

  let title = $state('');
  let game = $state('splendor');
  let system = $state('swiss');
  let size = $state(2);
  let rounds = $state(4);
  let clock = $state(1);
  let startsAt = $state('');
  let rated = $state(true);
  let listed = $state(false);
  let options = $state({});
  let optionsFault = $state('');
  let fault = $state('');
  let isBusy = $state(false);

  function chooseGame(name: string, players: number) {
    [game, size, options, optionsFault] = [name, players, {}, ''];
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    isBusy = true;
    const terms = {
      ...{ title, game, options, system, rated, listed },
      table_size: size,
      rounds: system === 'swiss' ? rounds : null,
      clock: CLOCKS[clock],
      starts_at: startsAt ? new Date(startsAt).getTime() : null,
    };
    try {
      go(`tournament/${(await callAsGuest<Tournament>('/tournaments', 'POST', terms)).id}`);
    } catch (error) {
      [fault, isBusy] = [explain(error), false];
    }
  }
</script>

<svelte:head><title>{t('tournament-new')}</title></svelte:head>

{#await serverInfo() then { games }}
  {const infoOf = (name: string) => games.find((own) => own.name === name)!}
  <form class={['page stack', game]} onsubmit={submit} oninput={() => (fault = '')}>
    <h1>{t('tournament-new')}</h1>
    <section class="panel stack">
      <label class="row">
        {t('tournament-title')}<input
          class="grow"
          dir="auto"
          maxlength="60"
          required
          bind:value={title}
        />
      </label>
      <label class="field">
        {t('game')}
        <select bind:value={() => game, (name) => chooseGame(name, infoOf(name).default_players)}>
          {#each games as { name } (name)}<option value={name}>{t(`game-${name}`)}</option>{/each}
        </select>
      </label>
      <label class="field">
        {t('table-size')}
        <select bind:value={size}>
          {#each { length: infoOf(game).max_players - 1 }, at (at)}<option value={at + 2}>
              {n(at + 2)}
            </option>{/each}
        </select>
      </label>
      <label class="field">
        {t('system')}
        <select bind:value={system}>
          {#each SYSTEMS as own (own)}<option value={own}>{t(`system-${own}`)}</option>{/each}
        </select>
      </label>
      <p class="soft">{t(`system-${system}-about`)}</p>
      {#if system === 'swiss'}
        <label class="field">
          {t('rounds')}
          <select bind:value={rounds}>
            {#each ROUNDS as own (own)}<option value={own}>{n(own)}</option>{/each}
          </select>
        </label>
      {/if}
      <label class="field">
        {t('clock')}
        <select bind:value={clock}>
          {#each CLOCKS as terms, at (at)}<option value={at}>{clockName(terms)}</option>{/each}
        </select>
      </label>
      <label class="field wrap">
        {t('starts-at')}<input type="datetime-local" bind:value={startsAt} />
      </label>
      <p class="soft">{t('starts-at-about')}</p>
      <label class="field">{t('rated')}<input type="checkbox" bind:checked={rated} /></label>
      <label class="field">
        {t('tournament-listed')}<input type="checkbox" bind:checked={listed} />
      </label>
    </section>
    {#await loadGame(game) then { ui, info }}
      {#if info.name === game}
        <section class="panel stack">
          <h2>{t('rules')}</h2>
          <ui.OptionsForm bind:options bind:fault={optionsFault} players={size} />
        </section>
      {/if}
    {/await}
    <div class="submit stack">
      {#if fault || optionsFault}<p class="bad" role="alert">{fault || optionsFault}</p>{/if}
      <button class="button primary" disabled={isBusy || Boolean(optionsFault)}>
        {t('tournament-make')}
      </button>
    </div>
  </form>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .submit {
    position: sticky;
    bottom: 0;
    z-index: 2;
    padding-block: 0.5rem;
    background: var(--page);
  }
</style>
