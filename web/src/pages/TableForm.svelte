<!-- The few choices that most people make, with the others folded away. It opens as it was left. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { server } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { knownGuest } from '../lib/guest';
  import { hasMessage, n, t } from '../lib/i18n.svelte';
  import { clockName, seatLetter } from '../lib/names';
  import type { Player } from '../lib/openapi';
  import { usualBot } from '../lib/preferences.svelte';
  import { dropLinkPart, linkPart } from '../lib/router.svelte';
  import { CLOCKS, isByLink, openTable, usualSeats, type Plan } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo, Options, ServerInfo } from '../lib/types';
  import { UnsentForm } from '../lib/unsent.svelte';
  import type { GameUi } from '../table/contract';
  import Fold from '../ui/Fold.svelte';
  import LevelSlider from '../ui/LevelSlider.svelte';
  import Segments from '../ui/Segments.svelte';
  import { companyOf, resized, soleRival, withOthers, type Company } from './company';
  import SeatRows from './SeatRows.svelte';

  type Props = { ui: GameUi; info: GameInfo; limits: ServerInfo['limits']; rival?: Player };
  let { ui, info, limits, rival }: Props = $props();

  const CLOCK_CHOICES = [null, ...CLOCKS];
  const COMPANIES: Company[] = isOnDevice ? ['rivals', 'here'] : ['rivals', 'here', 'friend'];

  // The options are kept apart, since the game's form fills them in before anything is chosen.
  const [form, rules] = untrack(() => {
    const usual = { bot: usualBot(info.name), name: knownGuest()?.name ?? '' };
    const seats = rival
      ? [...usualSeats(1), { kind: 'friend', name: '', player: rival }]
      : usualSeats(info.default_players, usual.bot);
    const terms = { first: 'random' as Plan['first'], clock: 0, listed: false, rated: true };
    const form = new UnsentForm(`table.${info.name}.${rival?.id ?? ''}`, {
      seats,
      usual,
      ...terms,
    });
    // The player's name and their next rival may have changed since their last table.
    const { fields } = form;
    if (soleRival(fields.seats) === fields.usual.bot)
      fields.seats = withOthers(fields.seats, usual.bot);
    if (fields.seats[0].name === fields.usual.name) fields.seats[0].name = usual.name;
    fields.usual = usual;
    if (linkPart('with') === 'friend' && !isOnDevice) {
      if (companyOf(fields.seats) !== 'friend') fields.seats = withOthers(fields.seats, 'friend');
      dropLinkPart('with');
    }
    return [form, new UnsentForm(`options.${info.name}`, { options: {} })] as const;
  });
  const { seats, first, clock, listed, rated } = $derived(form.fields);
  const { options } = $derived(rules.fields);
  let fault = $state('');
  let isBusy = $state(false);
  const hasFriends = $derived(seats.some(isByLink));
  const company = $derived(companyOf(seats));
  const bot = $derived(soleRival(seats));
  const counts = $derived(
    Array.from(
      { length: info.max_players - info.min_players + 1 },
      (_, at) => info.min_players + at,
    ),
  );

  let checked = $state.raw<{ options: Options; standard: boolean }>();
  const isStandard = $derived(checked?.standard ?? true);
  /** A game between people at one device is never rated. */
  const isRated = $derived(rated && isStandard && company !== 'here');
  $effect(() => {
    let isCurrent = true;
    const body = { players: seats.length, options };
    // A refusal is shown beside its option.
    server.post('/api/games/{game}/options', { path: { game: info.name }, body }).then(
      (answer) => isCurrent && (checked = answer),
      () => {},
    );
    return () => (isCurrent = false);
  });

  const seatOthers = (kind: string) => (form.fields.seats = withOthers(seats, kind));

  function chooseCompany(chosen: Company) {
    if (chosen !== company) seatOthers(chosen === 'rivals' ? usualBot(info.name) : chosen);
  }

  function chooseCount(count: number) {
    form.fields.seats = resized(seats, count);
    if (first !== 'random' && first >= count) form.fields.first = 'random';
  }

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
    // A challenge is made once. Any other table is where the next set-up starts from.
    if ((await attempt(() => openTable(plan))) && rival) form.clear();
    isBusy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <section class="panel stack common">
    <Segments
      label={t('company')}
      choices={COMPANIES.map((choice) => [choice, t(`company-${choice}`)])}
      chosen={company}
      choose={chooseCompany}
    />
    {#if counts.length > 1}<div class="count">
        <span class="soft">{t('players')}</span>
        <Segments
          label={t('players')}
          choices={counts.map((count) => [count, n(count)])}
          chosen={seats.length}
          choose={chooseCount}
        />
      </div>{/if}
    {#if bot}<LevelSlider game={info.name} bind:bot={() => bot, seatOthers} />{/if}
  </section>
  <Fold title={t('fold-seats')} summary={t('fold-seats-about')} unfolds={!bot}>
    <SeatRows bind:seats={form.fields.seats} {info} {limits} {removeSeat} />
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
      {const custom = $derived(`first-custom-${info.name}`)}
      {#if hasMessage(custom)}<p class="soft">{t(custom)}</p>{/if}
    {/if}
  </Fold>
  <Fold
    title={t('fold-rules')}
    summary={checked ? ui.describeOptions(checked.options).join(' · ') : '…'}
    unfolds={Boolean(fault)}
  >
    <ui.OptionsForm bind:options={rules.fields.options} bind:fault players={seats.length} />
  </Fold>
  <Fold
    title={t('fold-table')}
    summary="{clockName(CLOCK_CHOICES[clock])} · {t(isRated ? 'rated' : 'unrated')}"
  >
    <label class="field">
      {t('clock')}
      <select bind:value={form.fields.clock}>
        {#each CLOCK_CHOICES as terms, index (index)}<option value={index}>
            {clockName(terms)}
          </option>{/each}
      </select>
    </label>
    {#if !isStandard}<p class="soft" role="status">{t('rated-standard-only')}</p>
    {:else if company !== 'here'}
      <label class="field">
        {t('rated')}<input type="checkbox" bind:checked={form.fields.rated} />
      </label>
      {#if company === 'rivals'}<p class="soft">{t('rated-help')}</p>{/if}
      {#if rated}<p class="soft">{t('rating-rules')}</p>{/if}
    {/if}
    {#if hasFriends}
      <label class="field">
        {t('listed')}<input type="checkbox" bind:checked={form.fields.listed} />
      </label>
    {/if}
  </Fold>
  <div class="submit stack">
    {#if fault}<p class="bad" data-blocks>{fault}</p>{/if}
    <button class="button primary" disabled={isBusy || Boolean(fault)}>
      {seats.some((seat) => seat.kind === 'friend') ? t('open-table') : t('start')}
    </button>
  </div>
</form>

<style>
  form,
  .common {
    gap: 0.5rem;
  }
  .common {
    padding: 0.7rem;
  }
  .count {
    display: grid;
    gap: 0.1rem;
  }
  .submit {
    position: sticky;
    bottom: var(--foot);
    z-index: 2;
    gap: 0.3rem;
    padding-block: 0.5rem;
    background: var(--page);
    font-weight: 600;
  }
</style>
