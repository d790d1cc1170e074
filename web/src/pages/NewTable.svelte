<script lang="ts">
  import { loadGame } from '../games';
  import { serverInfo } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import TableForm from './TableForm.svelte';

  let { game }: { game: string } = $props();
</script>

{#await Promise.all([loadGame(game), serverInfo()]) then [{ ui, info }, server]}
  <div class={['page stack', game]}>
    <h1>{t('new-table', { game: t(`game-${game}`) })}</h1>
    <TableForm {ui} {info} {server} />
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .page {
    width: min(100%, 48rem);
  }
</style>
