<script lang="ts">
  import { untrack } from 'svelte';
  import { loadGame } from '../../games';
  import { api } from '../../lib/api';
  import { asKnownGuest, callAsGuest, knownGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import type { CheckedOptions, Player, Tournament } from '../../lib/openapi';
  import { recall, remember } from '../../lib/storage';
  import { keepFresh } from '../../lib/summaries';
  import { attempt } from '../../lib/toasts.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Failure from '../../ui/Failure.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { follow } from './followed.svelte';
  import OwnPart from './OwnPart.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import { termsOf } from './words';

  let { id }: { id: string } = $props();

  const REFRESH_MS = 2000;
  const path = untrack(() => `/tournaments/${id}`);

  // A link's secret is put away, so that copying the address later shares only a view.
  const invite = new URLSearchParams(location.hash.slice(1)).get('invite') ?? recall<string>(path);
  if (invite) remember(path, invite);
  history.replaceState(null, '', location.pathname);

  let tournament = $state.raw<Tournament>();
  let failure = $state.raw<unknown>();
  let me = $state(knownGuest()?.id);
  let removing = $state.raw<Player>();
  let isCancelling = $state(false);
  let rules = $state.raw<string[]>([]);
  const isOn = $derived(!tournament || ['open', 'running'].includes(tournament.status));
  const isOrganiser = $derived(isOn && tournament?.organiser.id === me);

  async function describeRules({ terms }: Tournament) {
    const body = { players: terms.table_size, options: terms.options };
    const checking = api<CheckedOptions>(`/games/${terms.game}/options`, { body });
    const [{ ui }, { options, standard }] = await Promise.all([loadGame(terms.game), checking]);
    rules = [...ui.describeOptions(options), t(terms.rated && standard ? 'rated' : 'unrated')];
  }

  function show(next: Tournament) {
    if (!tournament) void describeRules(next).catch(() => {});
    // An answer that was overtaken must not undo what a later one showed.
    if (next.now >= (tournament?.now ?? 0)) [tournament, me] = [next, knownGuest()?.id];
    follow(next);
  }

  const refresh = () =>
    asKnownGuest((guest) => api<Tournament>(path, { guest })).then(
      show,
      (error) => (failure = error),
    );
  $effect(() => (isOn ? keepFresh(refresh, REFRESH_MS) : undefined));

  const act = (action: string, body?: object, method = 'POST') =>
    attempt(async () => show(await callAsGuest(`${path}/${action}`, method, body)));
</script>

<svelte:head><title>{tournament?.title ?? t('tournaments')}</title></svelte:head>

{#if tournament}
  <div class="page stack">
    <h1><bdi>{tournament.title}</bdi></h1>
    <p class="soft">
      {termsOf(tournament.terms)}<br />{t('organised-by', { name: tagged(tournament.organiser) })}
    </p>
    <OwnPart {tournament} {me} {invite} {act} />
    {#if isOrganiser && (tournament.status === 'open' || tournament.next_round_at)}
      <button class="button primary" disabled={tournament.players < 2} onclick={() => act('start')}>
        {t(tournament.round ? 'round-start-now' : 'tournament-start')}
      </button>
    {/if}
    <Standings
      {tournament}
      {me}
      onremove={isOrganiser ? (player) => (removing = player) : undefined}
    />
    {#if tournament.round}<Rounds {tournament} {me} />{/if}
    {#if tournament.invite && tournament.takes_entries}
      <section class="panel stack">
        <h2>{t('invite')}</h2>
        <ShareLink path="tournament/{id}#invite={tournament.invite}" label={t('invite-link')} />
      </section>
    {/if}
    <section class="panel stack">
      <h2>{t('rules')}</h2>
      <ul>
        {#each rules as line (line)}<li>{line}</li>{/each}
      </ul>
      <p class="soft">{t('rules-points')}</p>
      <p class="soft">{t(`rules-${tournament.terms.system}`)}</p>
      <p class="soft">{t('rules-absence')}</p>
    </section>
    {#if isOrganiser}
      <button class="button danger" onclick={() => (isCancelling = true)}>{t('act-cancel')}</button>
    {/if}
  </div>
{:else if failure}
  <Failure error={failure} />
{/if}

{#if removing}
  <Confirmation
    action={t('remove')}
    warning={t('remove-entrant-about', { name: tagged(removing) })}
    isGrave
    onconfirm={() => act(`players/${removing!.id}`, undefined, 'DELETE')}
    onclose={() => (removing = undefined)}
  />
{:else if isCancelling}
  <Confirmation
    action={t('act-cancel')}
    warning={t('act-cancel-about')}
    isGrave
    onconfirm={() => act('cancel')}
    onclose={() => (isCancelling = false)}
  />
{/if}

<style>
  h1 {
    overflow-wrap: anywhere;
  }
</style>
