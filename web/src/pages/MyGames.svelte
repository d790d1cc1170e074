<script lang="ts">
  import type { Me, TableList as Page } from '../lib/openapi';
  import { api } from '../lib/api';
  import { asGuest, knownGuest, renameGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { keepFresh } from '../lib/summaries';
  import { attempt, showToast } from '../lib/toasts.svelte';
  import type { Rating } from '../lib/types';
  import TableList from '../ui/TableList.svelte';
  import RatingTable from './RatingTable.svelte';

  const STATUSES = ['active', 'over'] as const;

  let name = $state(knownGuest()?.name ?? '');
  let id = $state('');
  let ratings = $state.raw<(Rating & { game: string })[]>([]);
  const lists = $state<Record<string, Page>>({});

  const get = <T,>(path: string) => asGuest((guest) => api<T>(path, { guest }));

  async function pageAfter(status: string, shown?: Page): Promise<Page> {
    const page = await get<Page>(
      `/me/tables?status=${status}${shown ? `&before=${shown.next}` : ''}`,
    );
    return { tables: [...(shown?.tables ?? []), ...page.tables], next: page.next };
  }

  /** Reads again as many pages as are shown. */
  async function reload(status: string) {
    let page = await pageAfter(status);
    while (page.next && page.tables.length < (lists[status]?.tables.length ?? 0)) {
      page = await pageAfter(status, page);
    }
    lists[status] = page;
  }

  async function refresh() {
    ({ id, ratings } = await get<Me>('/me'));
    await Promise.all(STATUSES.map(reload));
  }

  // Only the first failure is worth a message: later, the lists that are shown still serve.
  $effect(() => keepFresh(() => (lists.active ? refresh().catch(() => {}) : attempt(refresh))));

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    if (await attempt(() => renameGuest(name))) showToast(t('saved'));
  }
</script>

<svelte:head><title>{t('my-games')}</title></svelte:head>

<div class="page stack">
  <h1>{t('my-games')}</h1>
  <section class="panel stack">
    <form class="row" onsubmit={rename}>
      <label class="row grow">{t('name')}<input class="grow" dir="auto" bind:value={name} /></label>
      <button class="button">{t('save')}</button>
    </form>
    {#if id}<a href="players/{id}">{t('profile')}</a>{/if}
    {#if ratings.length}
      <RatingTable
        heading={t('game')}
        rows={ratings.map((row) => ({ ...row, label: t(`game-${row.game}`) }))}
      />
    {/if}
  </section>
  {#each STATUSES as status (status)}
    {const list = $derived(lists[status])}
    {#if list}
      <section class="panel stack">
        <h2>{status === 'over' ? t('games-finished') : t('games-running')}</h2>
        {#if list.tables.length}<TableList tables={list.tables} />{:else}<p class="soft">
            {t('none-yet')}
          </p>{/if}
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
