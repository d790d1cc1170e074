<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameUi } from '../table/contract';
  import { server } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { clockName, seatLetter } from '../lib/names';
  import type { Player } from '../lib/openapi';
  import { usualBot } from '../lib/preferences.svelte';
  import {
    CLOCKS,
    isByLink,
    isPerson,
    openTable,
    usualSeats,
    type Plan,
    type PlannedSeat,
  } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo, ServerInfo } from '../lib/types';
  import { UnsentForm } from '../lib/unsent.svelte';
  import Medal from '../table/Medal.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import LevelSlider from '../ui/LevelSlider.svelte';
  import PlayerName from '../ui/PlayerName.svelte';
  import PlayerPicker from '../ui/PlayerPicker.svelte';

  type Props = { ui: GameUi; info: GameInfo; limits: ServerInfo['limits']; rival?: Player };
  let { ui, info, limits, rival }: Props = $props();

  const CLOCK_CHOICES = [null, ...CLOCKS];

  // The options are kept apart, since the game's form fills them in before anything is chosen.
  const [form, rules] = untrack(() => {
    const seats: PlannedSeat[] = rival
      ? [...usualSeats(1), { kind: 'friend', name: '', player: rival }]
      : usualSeats(info.default_players, usualBot(info.name));
    const blank = { seats, first: 'random' as Plan['first'], clock: 0, listed: false, rated: true };
    return [
      new UnsentForm(`table.${info.name}.${rival?.id ?? ''}`, blank),
      new UnsentForm(`options.${info.name}`, { options: {} }),
    ] as const;
  });
  const { seats, first, clock, listed, rated } = $derived(form.fields);
  const { options } = $derived(rules.fields);
  let picking = $state<PlannedSeat>();
  let fault = $state('');
  let isBusy = $state(false);
  const hasFriends = $derived(seats.some(isByLink));

  let isStandard = $state(true);
  $effect(() => {
    let isCurrent = true;
    const body = { players: seats.length, options };
    // A refusal is shown beside its option.
    server.post('/api/games/{game}/options', { path: { game: info.name }, body }).then(
      ({ standard }) => isCurrent && (isStandard = standard),
      () => {},
    );
    return () => (isCurrent = false);
  });

  /** Removes a seat. The choice of who starts stays with its seat. */
  function removeSeat(index: number) {
    seats.splice(index, 1);
    if (first === 'random' || first < index) return;
    form.fields.first = first === index ? 'random' : first - 1;
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    isBusy = true;
    // With friends, the host chooses who starts in the waiting room.
    const terms = { first: hasFriends ? 0 : first, listed: listed && hasFriends, rated };
    const plan = { game: info.name, seats, options, clock: CLOCK_CHOICES[clock], ...terms };
    if (await attempt(() => openTable(plan))) for (const sent of [form, rules]) sent.clear();
    isBusy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <section class="panel stack">
    <h2>{t('players')}</h2>
    {#each seats as seat, index (seat)}
      {const letter = $derived(seatLetter(index))}
      <div class="row seat">
        <Medal seat={index} />
        <select class="grow" aria-label={t('seat-lettered', { letter })} bind:value={seat.kind}>
          <option value="here">{t('seat-here')}</option>
          <option value="friend">{t('seat-friend')}</option>
          <option value={isPerson(seat) ? usualBot(info.name) : seat.kind}>{t('seat-bot')}</option>
        </select>
        {#if seat.kind === 'here'}
          <input
            class="name"
            dir="auto"
            aria-label={t('seat-name', { letter })}
            placeholder={t('name')}
            maxlength={limits.name_length}
            bind:value={seat.name}
          />
        {:else if seat.kind === 'friend'}
          <button
            type="button"
            class="button name"
            onclick={() => (seat.player ? (seat.player = undefined) : (picking = seat))}
          >
            {#if seat.player}<PlayerName player={seat.player} isLink={false} /><Icon name="close" />
            {:else}{t('invite-player')}{/if}
          </button>
        {/if}
        <IconButton
          icon="close"
          label={t('seat-remove', { letter })}
          disabled={seats.length <= info.min_players}
          onclick={() => removeSeat(index)}
        />
      </div>
      {#if !isPerson(seat)}
        <div class="level">
          <LevelSlider game={info.name} label={t('seat-level', { letter })} bind:bot={seat.kind} />
        </div>
      {/if}
    {/each}
    {#if seats.length < info.max_players}
      <button
        type="button"
        class="button"
        onclick={() => seats.push({ kind: usualBot(info.name), name: '' })}
      >
        <Icon name="plus" />{t('seat-add')}
      </button>
    {/if}
    {#if !hasFriends}
      <label class="field">
        {t('first-player')}
        <select bind:value={form.fields.first}>
          <option value="random">{t('first-random')}</option>
          {#each seats as seat, index (seat)}
            <option value={index}>{t('seat-lettered', { letter: seatLetter(index) })}</option>
          {/each}
        </select>
      </label>
      <p class="soft">{t('first-custom')}</p>
    {/if}
  </section>
  <section class="panel stack">
    <h2>{t('rules')}</h2>
    <ui.OptionsForm bind:options={rules.fields.options} bind:fault players={seats.length} />
  </section>
  <section class="panel stack">
    <h2>{t('table')}</h2>
    <label class="field">
      {t('clock')}
      <select bind:value={form.fields.clock}>
        {#each CLOCK_CHOICES as terms, index (index)}<option value={index}>
            {clockName(terms)}
          </option>{/each}
      </select>
    </label>
    {#if isStandard}
      <label class="field">
        {t('rated')}<input type="checkbox" bind:checked={form.fields.rated} />
      </label>
      {#if rated}<p class="soft">{t('rating-rules')}</p>{/if}
    {:else}<p class="soft" role="status">{t('rated-standard-only')}</p>{/if}
    {#if hasFriends}
      <label class="field">
        {t('listed')}<input type="checkbox" bind:checked={form.fields.listed} />
      </label>
    {/if}
  </section>
  <div class="submit stack">
    {#if fault}<p class="bad" data-blocks>{fault}</p>{/if}
    <button class="button primary" disabled={isBusy || Boolean(fault)}>
      {seats.some((seat) => seat.kind === 'friend') ? t('open-table') : t('start')}
    </button>
  </div>
</form>

{#if picking}
  <PlayerPicker
    taken={seats.map((seat) => seat.player?.id ?? null)}
    onpick={(player) => (picking!.player = player)}
    onclose={() => (picking = undefined)}
  />
{/if}

<style>
  .level {
    margin-top: -0.4rem;
    padding-inline-start: 2rem;
  }
  .name {
    width: 32%;
  }
  /* A phone has no room for the name beside the menu. */
  @media (max-width: 26rem) {
    .seat {
      display: grid;
      grid-template-columns: auto 1fr auto;
    }
    .name {
      grid-area: 2 / 2;
      width: 100%;
    }
  }
  .submit {
    position: sticky;
    bottom: 0;
    z-index: 2;
    gap: 0.3rem;
    padding-block: 0.5rem;
    background: var(--page);
    font-weight: 600;
  }
</style>
