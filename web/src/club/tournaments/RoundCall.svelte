<!-- On whatever page the player is, it calls them to their table when a round is paired. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { alertPlayer } from '../../lib/alerts';
  import { loadMessages, t } from '../../lib/i18n.svelte';
  import type { Call } from '../../lib/openapi';
  import { go, route } from '../../lib/router.svelte';
  import { fromNow } from '../../lib/times';
  import { listenForCalls, waiting } from '../../live/calls.svelte';
  import { tickingNow } from '../../live/ticker.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  let { token }: { token: string } = $props();

  // A call with more time than this does not interrupt a game.
  const URGENT_MS = 3_600_000;
  const dismissed = new SvelteSet<string>();

  const timeLeft = ({ deadline }: Call, now: number) => deadline - waiting.skew - now;
  const isDue = (call: Call) =>
    !call.has_come &&
    !dismissed.has(call.table) &&
    route.path !== `t/${call.table}` &&
    (!route.path.startsWith('t/') || timeLeft(call, Date.now()) < URGENT_MS);
  const call = $derived(waiting.calls.find(isDue));
  const table = $derived(call?.table);

  /** Without its messages the call still shows, since missing it would cost the game. */
  async function announce({ round, title }: Call) {
    await loadMessages('club').catch(() => {});
    void alertPlayer(t('round-ready', { round }), title).catch(() => {});
    announced = table;
  }

  let announced = $state<string>();
  $effect(() => listenForCalls(token));
  $effect(() => {
    if (table) untrack(() => void announce(call!));
  });

  function answer({ table }: Call) {
    dismissed.add(table);
    go(`t/${table}`);
  }
</script>

{#if call && announced === call.table}
  <Dialog title={t('round-ready', { round: call.round })} onclose={() => dismissed.add(table!)}>
    <p><bdi>{call.title}</bdi></p>
    <p class="soft">{t('round-deadline', { when: fromNow(timeLeft(call, tickingNow())) })}</p>
    <button class="button primary" onclick={() => answer(call)}>{t('to-my-table')}</button>
  </Dialog>
{/if}
