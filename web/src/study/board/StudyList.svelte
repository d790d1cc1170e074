<!-- The player's studies, and the boards that only this browser has. -->
<script lang="ts">
  import { api, serverInfo } from '../../lib/api';
  import { asGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { BoardList, ListedBoard } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Header from '../../ui/Header.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Waiting from '../Waiting.svelte';
  import { dateText } from '../words';
  import { allDrafts, dropDraft } from './drafts';

  let left = $state.raw<BoardList>();
  let doomed = $state.raw<ListedBoard>();
  const drafts = allDrafts().filter(({ version }) => version === null);

  const load = () =>
    Promise.all([asGuest((guest) => api<BoardList>('/boards', { guest })), serverInfo()]);

  const remove = (id: string) =>
    attempt(async () => {
      left = await asGuest((guest) => api(`/boards/${id}`, { method: 'DELETE', guest }));
      dropDraft(id);
    });
</script>

<svelte:head><title>{t('studies')}</title></svelte:head>

{#snippet link(id: string, title: string, about: string)}
  <a class="grow" href="board/{id}">
    <bdi class="clip">{title || t('board-untitled')}</bdi><span class="soft">{about}</span>
  </a>
{/snippet}

<Waiting on={load()}>
  {#snippet children([listed, { games }])}
    <Header />
    <main class="page stack">
      <h1>{t('studies')}</h1>
      <div class="row wrap">
        {#each games as { name } (name)}
          <a class="button primary" href="board/{name}">
            {t('board-new', { game: t(`game-${name}`) })}
          </a>
        {/each}
      </div>
      <ul class="panel">
        {#each (left ?? listed).boards as own (own.id)}
          <li class="row">
            {@render link(
              own.id,
              own.title,
              `${t(`game-${own.game}`)} · ${dateText(own.updated_at)}`,
            )}
            <IconButton icon="close" label={t('board-delete')} onclick={() => (doomed = own)} />
          </li>
        {:else}<li class="soft">{t('none-yet')}</li>{/each}
      </ul>
      {#if drafts.length}
        <h2>{t('board-drafts')}</h2>
        <ul class="panel">
          {#each drafts as { id, tree } (id)}
            <li class="row">{@render link(id, tree.title, t(`game-${tree.game}`))}</li>
          {/each}
        </ul>
      {/if}
      {#if doomed}
        <Confirmation
          action={t('board-delete')}
          warning={t('board-delete-about')}
          isGrave
          onconfirm={() => remove(doomed!.id)}
          onclose={() => (doomed = undefined)}
        />
      {/if}
    </main>
  {/snippet}
</Waiting>

<style>
  li a {
    display: grid;
    padding-block: 0.4rem;
    text-decoration: none;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
