<!-- On whatever page the player is, it calls them to their table when a round is paired. -->
<script lang="ts">
  import { alertPlayer } from '../../lib/alerts';
  import { api } from '../../lib/api';
  import { knownGuest } from '../../lib/guest';
  import { loadMessages, t } from '../../lib/i18n.svelte';
  import type { State, Tournament } from '../../lib/openapi';
  import { go, route } from '../../lib/router.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { fromNow } from '../../lib/times';
  import { follow, setFollowed } from './followed.svelte';

  let { id }: { id: string } = $props();

  const LOOK_MS = 3000;
  const handled: string[] = [];
  let call = $state.raw<{ title: string; round: number; table: string; left: number }>();

  async function look() {
    const [tournament, me] = [await api<Tournament>(`/tournaments/${id}`), knownGuest()?.id];
    follow(tournament);
    const own = tournament.pairings.find((own) => !own.places && own.players.includes(me!));
    const [table, left] = [own?.table, (own?.deadline ?? 0) - tournament.now];
    if (call) call = call.table === table && left > 0 ? { ...call, left } : undefined;
    if (!own || !table || handled.includes(table)) return;
    const [{ seats }] = await Promise.all([api<State>(`/tables/${table}`), loadMessages('club')]);
    handled.push(table);
    if (!seats.some((seat) => seat.guest === me && seat.status === 'invited')) return;
    call = { title: tournament.title, round: own.round, table, left };
    void alertPlayer(t('round-ready', { round: own.round }), tournament.title);
  }

  $effect(() => {
    const giveUp = ({ code }: { code?: string }) =>
      code === 'tournament-not-found' && setFollowed(id, false);
    const timer = setInterval(() => look().catch(giveUp), LOOK_MS);
    return () => clearInterval(timer);
  });
  $effect(() => {
    if (route.path === `t/${call?.table}`) call = undefined;
  });
</script>

{#if call}
  <Dialog title={t('round-ready', { round: call.round })} onclose={() => (call = undefined)}>
    <p><bdi>{call.title}</bdi></p>
    <p class="soft">{t('round-deadline', { when: fromNow(call.left) })}</p>
    <button class="button primary" onclick={() => go(`t/${call!.table}`)}>
      {t('to-my-table')}
    </button>
  </Dialog>
{/if}
