<script lang="ts">
  import { loadStudy } from '../../games';
  import Waiting from '../Waiting.svelte';
  import Board from './Board.svelte';
  import { Keeper } from './keeper.svelte';

  let { id }: { id: string } = $props();

  async function load() {
    const keeper = await Keeper.open(id);
    return { keeper, ...(await loadStudy(keeper.study.game)) };
  }
</script>

<Waiting on={load()}>
  {#snippet children(loaded)}<Board {...loaded} />{/snippet}
</Waiting>
