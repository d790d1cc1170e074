<script lang="ts">
  import { loadStudy } from '../../games';
  import { linkPart } from '../../lib/router.svelte';
  import Waiting from '../Waiting.svelte';
  import Replay from './Replay.svelte';
  import { fetchReplay } from './review.svelte';

  let { id }: { id: string } = $props();

  async function load() {
    const seat = linkPart('seat') ?? 'all';
    const opened = await fetchReplay(id, seat);
    return { opened, seat, ...(await loadStudy(opened.game)) };
  }
</script>

<Waiting on={load()}>
  {#snippet children(loaded)}<Replay {id} {...loaded} />{/snippet}
</Waiting>
