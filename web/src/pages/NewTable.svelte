<script lang="ts">
  import { loadGame } from '../games';
  import { server, serverInfo } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { linkPart } from '../lib/router.svelte';
  import Failure from '../ui/Failure.svelte';
  import TableForm from './TableForm.svelte';

  let { game }: { game: string } = $props();

  const rivalId = linkPart('rival');
  const challenged = rivalId
    ? server.get('/api/players/{player_id}', { path: { player_id: rivalId } })
    : undefined;
</script>

{#await Promise.all( [loadGame(game), serverInfo(), challenged] ) then [{ ui, info }, { limits }, rival]}
  <div class={['page stack', game]}>
    <h1>{t('new-table', { game: t(`game-${game}`) })}</h1>
    <TableForm {ui} {info} {limits} {rival} />
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  h1 {
    font-size: clamp(1.25rem, 4vw, 1.7rem);
  }
  .page {
    gap: 0.5rem;
    width: min(100%, 48rem);
  }
</style>
