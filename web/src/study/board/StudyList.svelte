<!-- The player's studies, and the boards that only this browser has. -->
<script lang="ts">
  import { serverInfo } from '../../lib/api';
  import { asPlayer, asKnownGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { BoardList } from '../../lib/openapi';
  import Header from '../../ui/Header.svelte';
  import Shelf from '../Shelf.svelte';
  import Waiting from '../Waiting.svelte';
  import { dateText } from '../words';
  import { drafts, newestFirst } from './drafts';

  let left = $state.raw<BoardList>();

  /** Looking makes no player of a visitor. */
  const listKept = () =>
    asKnownGuest(async (guest) => (guest ? asPlayer.get('/api/boards') : { boards: [] }));

  async function remove(study_id: string) {
    left = await asPlayer.delete('/api/boards/{study_id}', { path: { study_id } });
    drafts.at(study_id).remove();
  }

  const row = (id: string, title: string, game: string, at?: number) => ({
    id,
    href: `board/${id}`,
    title: title || t('board-untitled'),
    about: [t(`game-${game}`), at && dateText(at)].filter(Boolean).join(' · '),
  });
  const unsaved = $derived(
    newestFirst(drafts.current).map(([id, { tree, changedAt }]) =>
      row(id, tree.title, tree.game, changedAt),
    ),
  );
</script>

<svelte:head><title>{t('studies')}</title></svelte:head>

<Waiting on={Promise.all([listKept(), serverInfo()])}>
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
      <Shelf
        rows={(left ?? listed).boards.map((kept) =>
          row(kept.id, kept.title, kept.game, kept.updated_at),
        )}
        action={t('board-delete')}
        warning={t('board-delete-about')}
        {remove}
      />
      {#if unsaved.length}
        <h2>{t('board-drafts')}</h2>
        <Shelf
          rows={unsaved}
          action={t('board-discard')}
          warning={t('board-discard-about')}
          remove={async (id) => drafts.at(id).remove()}
        />
      {/if}
    </main>
  {/snippet}
</Waiting>
