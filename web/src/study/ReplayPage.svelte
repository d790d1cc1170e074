<script lang="ts">
  import { loadStudy } from '../games';
  import { api } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';
  import { STUDY_PATIENCE_MS } from './frames';
  import Replay from './Replay.svelte';
  import type { Study } from './types';

  let { id }: { id: string } = $props();

  async function load() {
    const seat = new URLSearchParams(location.hash.slice(1)).get('seat') ?? 'all';
    const opened = await api<Study>(`/studies/${id}?seat=${encodeURIComponent(seat)}`, {
      patience: STUDY_PATIENCE_MS,
    });
    return { opened, seat, ...(await loadStudy(opened.game)) };
  }
</script>

{#await load()}
  <Header />
  <main><p class="page soft" role="status">{t('opening')}</p></main>
{:then loaded}
  <Replay {id} {...loaded} />
{:catch error}
  <Header />
  <main><Failure {error} /></main>
{/await}
