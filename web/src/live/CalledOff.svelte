<!-- What a table says once it has been closed, and where to go from it. -->
<script lang="ts">
  import { server } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { go, route } from '../lib/router.svelte';
  import { seating } from '../lib/seek';
  import { keepFresh } from '../lib/summaries';
  import type { TableState } from '../lib/types';

  let { table }: { table: TableState } = $props();

  const REFRESH_MS = 3000;

  const { id, game, tournament, rematch_of: earlier } = $derived(table);
  /** A rematch that has been offered in the place of this one. */
  let offer = $state<string>();

  // The offer is made at the finished table, which this page does not follow.
  $effect(() => {
    if (!earlier) return;
    return keepFresh(async () => {
      const call = { path: { table_id: earlier } };
      const finished = await server.get('/api/tables/{table_id}', call).catch(() => undefined);
      if (finished)
        offer = finished.rematch && finished.rematch !== id ? finished.rematch : undefined;
    }, REFRESH_MS);
  });

  // The rival who was found has left without coming, so the search goes on.
  $effect(() => {
    if (seating.visit === route.visit) go(`find/${game}#left`, { replace: true });
  });
</script>

{#if tournament}
  <p class="panel" role="status">{t('tournament-table-closed')}</p>
  <a class="button primary" href="tournament/{tournament}">{t('back-to-tournament')}</a>
{:else if earlier}
  <p class="panel" role="status">{t(offer ? 'rematch-offered' : 'rematch-off')}</p>
  {#if offer}<a class="button primary" href="t/{offer}">{t('rematch-open')}</a>{/if}
  <a class="button" href="t/{earlier}">{t('show-result')}</a>
{:else}
  <p class="panel" role="status">{t('error-table-closed')}</p>
  <a class="button" href="./">{t('home')}</a>
{/if}
