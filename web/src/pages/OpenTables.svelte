<!-- The tables that anyone may join. Nothing is shown while there are none. -->
<script lang="ts">
  import { server } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { keepFresh } from '../lib/summaries';
  import type { Summary } from '../lib/types';
  import TableList from '../ui/TableList.svelte';

  let tables = $state.raw<Summary[]>([]);

  const refresh = async () => ({ tables } = await server.get('/api/tables'));
  $effect(() => keepFresh(() => refresh().catch(() => {})));
</script>

{#if tables.length}
  <section class="panel stack">
    <h2>{t('open-tables')}</h2>
    <TableList {tables} />
  </section>
{/if}
