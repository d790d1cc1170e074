<!-- Finds a player by name. Until something is typed, it offers one's own rivals. -->
<script lang="ts">
  import { server } from '../lib/api';
  import { knownGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import type { Player } from '../lib/openapi';
  import Dialog from './Dialog.svelte';
  import PlayerName from './PlayerName.svelte';

  type Props = {
    title?: string;
    taken?: (string | null)[];
    onpick: (player: Player) => void;
    onclose: () => void;
  };
  let { title, taken = [], onpick, onclose }: Props = $props();

  const TYPING_MS = 200;
  const RIVALS = 8;
  const me = knownGuest()?.id;
  let text = $state('');
  let found = $state.raw<Player[]>();
  const offered = $derived(found?.filter(({ id }) => id !== me && !taken.includes(id)));

  async function find(name: string): Promise<Player[]> {
    if (name) return (await server.get('/api/players', { query: { name } })).players;
    if (!me) return [];
    const { rivals } = await server.get('/api/players/{player_id}', { path: { player_id: me } });
    return rivals.filter((rival) => rival.name).slice(0, RIVALS);
  }

  $effect(() => {
    const name = text.trim();
    const ask = async () => {
      const players = await find(name).catch(() => []);
      if (name === text.trim()) found = players;
    };
    const timer = setTimeout(ask, name ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

<Dialog title={title ?? t('invite-player')} {onclose}>
  <input
    type="search"
    dir="auto"
    aria-label={t('find-player')}
    placeholder={t('find-player')}
    maxlength="60"
    bind:value={text}
  />
  {#each offered ?? [] as player (player.id)}
    <button type="button" class="button" onclick={() => (onpick(player), onclose())}>
      <PlayerName {player} isLink={false} />
    </button>
  {/each}
  {#if offered?.length === 0 && (text || !title)}
    <p class="soft" role="status">{t(text ? 'nobody-found' : 'invite-player-about')}</p>
  {/if}
</Dialog>
