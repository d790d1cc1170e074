<script lang="ts">
  import { loadStudy } from '../../games';
  import { api } from '../../lib/api';
  import { STUDY_PATIENCE_MS } from '../frames';
  import type { Study } from '../types';
  import Waiting from '../Waiting.svelte';
  import Replay from './Replay.svelte';

  let { id }: { id: string } = $props();

  async function load() {
    const seat = new URLSearchParams(location.hash.slice(1)).get('seat') ?? 'all';
    const opened = await api<Study>(`/studies/${id}?seat=${encodeURIComponent(seat)}`, {
      patience: STUDY_PATIENCE_MS,
    });
    return { opened, seat, ...(await loadStudy(opened.game)) };
  }
</script>

<Waiting on={load()}>
  {#snippet children(loaded)}<Replay {id} {...loaded} />{/snippet}
</Waiting>
