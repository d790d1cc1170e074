<script lang="ts">
  import type { TableList as Page } from '../lib/openapi';
  import { isOnDevice } from '../lib/base';
  import { asVisitor, knownGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { keepFresh } from '../lib/summaries';
  import { attempt } from '../lib/toasts.svelte';
  import Confirmation from '../ui/Confirmation.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import TableList from '../ui/TableList.svelte';

  const STATUSES = ['active', 'over'] as const;
  type Status = (typeof STATUSES)[number];

  const NONE: Page = { tables: [] };

  const lists = $state<Record<string, Page>>({});
  let doomed = $state<string>();

  async function pageAfter(status: Status, shown?: Page): Promise<Page> {
    const page = await asVisitor.get('/api/me/tables', { query: { status, before: shown?.next } });
    return { tables: [...(shown?.tables ?? []), ...page.tables], next: page.next };
  }

  /** Reads again as many pages as are shown. */
  async function reload(status: Status) {
    let page = await pageAfter(status);
    while (page.next && page.tables.length < (lists[status]?.tables.length ?? 0)) {
      page = await pageAfter(status, page);
    }
    lists[status] = page;
  }

  async function refresh() {
    if (!knownGuest()) return void Object.assign(lists, { active: NONE, over: NONE });
    await Promise.all(STATUSES.map(reload));
  }

  async function remove(id: string) {
    await (await import('../device/keeping')).deleteGame(id);
    await refresh();
  }

  // Only the first failure is worth a message: later, the lists that are shown still serve.
  $effect(() => keepFresh(() => (lists.active ? refresh().catch(() => {}) : attempt(refresh))));
</script>

<svelte:head><title>{t('my-games')}</title></svelte:head>

<div class="page stack">
  <h1>{t('my-games')}</h1>
  {#each STATUSES as status (status)}
    {const list = $derived(lists[status])}
    {#if list}
      <section class="panel stack">
        <h2>{status === 'over' ? t('games-finished') : t('games-running')}</h2>
        {#if list.tables.length}
          <TableList tables={list.tables} action={isOnDevice ? deleting : undefined} />
        {:else}<p class="soft">{t('none-yet')}</p>{/if}
        {#if list.next}
          <button
            class="button"
            onclick={() => attempt(async () => (lists[status] = await pageAfter(status, list)))}
          >
            {t('show-more')}
          </button>
        {/if}
      </section>
    {/if}
  {/each}
</div>

{#snippet deleting({ id }: { id: string })}
  <IconButton icon="close" label={t('device-delete')} onclick={() => (doomed = id)} />
{/snippet}

{#if doomed}
  <Confirmation
    action={t('device-delete')}
    warning={t('device-delete-about')}
    isGrave
    onconfirm={() => attempt(() => remove(doomed!))}
    onclose={() => (doomed = undefined)}
  />
{/if}
