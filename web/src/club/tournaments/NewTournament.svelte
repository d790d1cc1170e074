<script lang="ts">
  import { loadGame, offeredGames } from '../../games';
  import { newKey } from '../../lib/api';
  import { asPlayer } from '../../lib/guest';
  import { n, t } from '../../lib/i18n.svelte';
  import { clockName } from '../../lib/names';
  import type { NewTournament } from '../../lib/openapi';
  import { retracted } from '../../lib/retracting';
  import { go } from '../../lib/router.svelte';
  import { CLOCKS } from '../../lib/tables';
  import { explain } from '../../lib/toasts.svelte';
  import { UnsentForm } from '../../lib/unsent.svelte';
  import Failure from '../../ui/Failure.svelte';

  const SYSTEMS = ['swiss', 'round-robin'] as const;
  const ROUNDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20];

  const BLANK = {
    title: '',
    game: 'splendor',
    system: 'swiss' as (typeof SYSTEMS)[number],
    size: 2,
    rounds: 4,
    clock: 1,
    startsAt: '',
    rated: true,
    listed: false,
    options: {},
    // With the same key, sending the form again makes no second tournament.
    key: '',
    // The last request, which may have made a tournament though no answer came.
    sent: null as NewTournament | null,
  };
  const unsent = new UnsentForm('tournament', BLANK);
  const form = $derived(unsent.fields);
  let optionsFault = $state('');
  let fault = $state('');
  let isBusy = $state(false);

  function chooseGame(name: string, players: number) {
    [form.game, form.size, form.options, optionsFault] = [name, players, {}, ''];
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    isBusy = true;
    form.key ||= newKey();
    const { size, rounds, clock, startsAt, sent, ...terms } = $state.snapshot(form);
    const body = {
      ...terms,
      table_size: size,
      rounds: form.system === 'swiss' ? rounds : null,
      clock: CLOCKS[clock],
      starts_at: startsAt ? new Date(startsAt).getTime() : null,
    };
    try {
      if (sent && JSON.stringify(sent) !== JSON.stringify(body))
        await retracted(asPlayer.post('/api/tournaments/retract', { body: sent }));
      form.sent = body;
      const made = await asPlayer.post('/api/tournaments', { body });
      unsent.clear();
      go(`tournament/${made.id}`);
    } catch (error) {
      [fault, isBusy] = [explain(error), false];
    }
  }
</script>

<svelte:head><title>{t('tournament-new')}</title></svelte:head>

{#await offeredGames() then games}
  {const infoOf = (name: string) => games.find((game) => game.name === name)!}
  <form class={['page stack', form.game]} onsubmit={submit} oninput={() => (fault = '')}>
    <h1>{t('tournament-new')}</h1>
    <section class="panel stack">
      <label class="row">
        {t('tournament-title')}<input
          class="grow"
          dir="auto"
          maxlength="60"
          required
          bind:value={form.title}
        />
      </label>
      <label class="field">
        {t('game')}
        <select
          bind:value={() => form.game, (name) => chooseGame(name, infoOf(name).default_players)}
        >
          {#each games as { name } (name)}<option value={name}>{t(`game-${name}`)}</option>{/each}
        </select>
      </label>
      {#if infoOf(form.game).max_players > 2}
        <label class="field">
          {t('table-size')}
          <select bind:value={form.size}>
            {#each { length: infoOf(form.game).max_players - 1 }, at (at)}<option value={at + 2}>
                {n(at + 2)}
              </option>{/each}
          </select>
        </label>
      {/if}
      <label class="field">
        {t('system')}
        <select bind:value={form.system}>
          {#each SYSTEMS as system (system)}<option value={system}>
              {t(`system-${system}`)}
            </option>{/each}
        </select>
      </label>
      <p class="soft">{t(`system-${form.system}-about`)}</p>
      {#if form.system === 'swiss'}
        <label class="field">
          {t('rounds')}
          <select bind:value={form.rounds}>
            {#each ROUNDS as count (count)}<option value={count}>{n(count)}</option>{/each}
          </select>
        </label>
      {/if}
      <label class="field">
        {t('clock')}
        <select bind:value={form.clock}>
          {#each CLOCKS as terms, at (at)}<option value={at}>{clockName(terms)}</option>{/each}
        </select>
      </label>
      <label class="field wrap">
        {t('starts-at')}<input type="datetime-local" bind:value={form.startsAt} />
      </label>
      <p class="soft">{t('starts-at-about')}</p>
      <label class="field">{t('rated')}<input type="checkbox" bind:checked={form.rated} /></label>
      <label class="field">
        {t('tournament-listed')}<input type="checkbox" bind:checked={form.listed} />
      </label>
    </section>
    {#await loadGame(form.game) then { ui, info }}
      {#if info.name === form.game}
        <section class="panel stack">
          <h2>{t('rules')}</h2>
          <ui.OptionsForm
            bind:options={form.options}
            bind:fault={optionsFault}
            players={form.size}
          />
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
    bottom: var(--foot);
    z-index: 2;
    padding-block: 0.5rem;
    background: var(--page);
  }
</style>
