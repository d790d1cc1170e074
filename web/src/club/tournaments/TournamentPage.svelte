<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { loadGame } from '../../games';
  import { server } from '../../lib/api';
  import { asPlayer, currentGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import { dropLinkPart, linkPart } from '../../lib/router.svelte';
  import type { Player, Tournament, TournamentTerms } from '../../lib/openapi';
  import { Slot } from '../../lib/store';
  import { attempt, explain } from '../../lib/toasts.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Failure from '../../ui/Failure.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { FollowedTournament } from './followed.svelte';
  import OwnPart from './OwnPart.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import { termsOf } from './words';

  let { id }: { id: string } = $props();

  const path = { tournament_id: untrack(() => id) };
  const followed = new FollowedTournament(path.tournament_id);
  onDestroy(() => followed.stop());

  // A link's secret is put away, so that copying the address later shares only a view.
  const invite = new Slot<string>(`/tournaments/${path.tournament_id}`);
  const given = linkPart('invite');
  if (given && invite.write(given)) dropLinkPart('invite');

  let removing = $state.raw<Player>();
  let isCancelling = $state(false);
  let rules = $state.raw<string[]>([]);
  const { tournament, failure } = $derived(followed);
  const me = $derived(currentGuest()?.id);
  const isOn = $derived(tournament?.status === 'open' || tournament?.status === 'running');
  const isOrganiser = $derived(isOn && tournament?.organiser.id === me);

  async function describeRules({ game, table_size: players, options, rated }: TournamentTerms) {
    const body = { players, options };
    const checking = server.post('/api/games/{game}/options', { path: { game }, body });
    const [{ ui }, checked] = await Promise.all([loadGame(game), checking]);
    const rating = t(rated && checked.standard ? 'rated' : 'unrated');
    rules = [...ui.describeOptions(checked.options), rating];
  }
  const terms = $derived(tournament?.terms);
  $effect(() => {
    if (terms && !rules.length) describeRules(terms).catch(() => {});
  });

  const act = (request: () => Promise<Tournament>) =>
    attempt(async () => followed.show(await request()));
  const post = (action: 'withdraw' | 'start' | 'cancel') =>
    act(() => asPlayer.post(`/api/tournaments/{tournament_id}/${action}`, { path }));
  const join = () =>
    act(() =>
      asPlayer.post('/api/tournaments/{tournament_id}/join', {
        path,
        body: { invite: invite.read() },
      }),
    );
  const remove = ({ id: player_id }: Player) =>
    act(() =>
      asPlayer.delete('/api/tournaments/{tournament_id}/players/{player_id}', {
        path: { ...path, player_id },
      }),
    );
</script>

<svelte:head><title>{tournament?.title ?? t('tournaments')}</title></svelte:head>

{#if tournament}
  <div class="page stack">
    <h1><bdi>{tournament.title}</bdi></h1>
    <p class="soft">
      {termsOf(tournament.terms)}<br />{t('organised-by', { name: tagged(tournament.organiser) })}
    </p>
    {#if failure}<p class="bad" role="status">{explain(failure)}</p>{/if}
    <OwnPart
      {tournament}
      {me}
      now={() => followed.now}
      hasInvite={Boolean(invite.current)}
      onjoin={join}
      onwithdraw={() => post('withdraw')}
    />
    {#if isOrganiser && (tournament.status === 'open' || tournament.next_round_at)}
      <button
        class="button primary"
        disabled={tournament.players < 2}
        onclick={() => post('start')}
      >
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
    onconfirm={() => remove(removing!)}
    onclose={() => (removing = undefined)}
  />
{:else if isCancelling}
  <Confirmation
    action={t('act-cancel')}
    warning={t('act-cancel-about')}
    isGrave
    onconfirm={() => post('cancel')}
    onclose={() => (isCancelling = false)}
  />
{/if}

<style>
  h1 {
    overflow-wrap: anywhere;
  }
</style>
