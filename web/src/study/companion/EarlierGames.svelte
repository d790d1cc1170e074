<!-- The games that were followed before, in this browser or in a file. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Shelf from '../Shelf.svelte';
  import { dateText } from '../words';
  import { groupsOf } from './entries';
  import type { Followed } from './followed.svelte';
  import { openFollowed, shelfOf } from './shelf';

  let { followed }: { followed: Followed } = $props();

  const { how } = $derived(followed);
  const shelf = $derived(shelfOf(how));
  const rows = $derived(
    shelf.current
      .toSorted(([, a], [, b]) => b.shelvedAt - a.shelvedAt)
      .map(([id, { entries, shelvedAt }]) => ({
        id,
        href: `companion/${how.game}#game=${id}`,
        title: dateText(shelvedAt),
        about: t('companion-summary', {
          players: entries.players,
          count: groupsOf(entries).length,
        }),
      })),
  );

  async function open(file: File) {
    await openFollowed(how, file);
    await followed.reload();
  }
</script>

{#if rows.length}
  <h2>{t('companion-earlier')}</h2>
  <Shelf
    {rows}
    action={t('companion-delete')}
    warning={t('companion-delete-about')}
    remove={async (id) => shelf.at(id).remove()}
  />
{/if}
<div class="row"><FileButton label={t('board-start-file')} {open} /></div>
