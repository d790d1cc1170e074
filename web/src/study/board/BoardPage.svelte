<script lang="ts">
  import { loadStudy } from '../../games';
  import { api, ApiError } from '../../lib/api';
  import { asKnownGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { Board as Opened } from '../../lib/openapi';
  import { showToast } from '../../lib/toasts.svelte';
  import Waiting from '../Waiting.svelte';
  import Board from './Board.svelte';
  import { draftOf, NEW } from './drafts';

  let { id }: { id: string } = $props();

  async function open(): Promise<Opened & { isDraft: boolean }> {
    const draft = draftOf(id);
    if (id.startsWith(NEW)) {
      if (!draft) throw new ApiError('draft-elsewhere');
      return { ...draft, isDraft: true };
    }
    const ask = (guest?: string) => api<Opened>(`/boards/${id}`, { guest, patience: 60_000 });
    const kept = await asKnownGuest(ask).catch((error) => {
      if (draft && error.code === 'study-not-found') return { ...draft, version: null };
      throw error;
    });
    if (!draft) return { ...kept, isDraft: false };
    // Changes to an older version must not replace a newer one.
    const version = draft.version === kept.version ? kept.version : null;
    if (draft.version !== null && version === null) showToast(t('error-study-changed'), true);
    return { tree: draft.tree, version, isDraft: true };
  }

  async function load() {
    const opened = await open();
    return { ...opened, ...(await loadStudy(opened.tree.game)) };
  }
</script>

<Waiting on={load()}>
  {#snippet children(loaded)}<Board {...loaded} {id} />{/snippet}
</Waiting>
