<script lang="ts">
  import CardFace from '../CardFace.svelte';
  import NobleTile from '../NobleTile.svelte';
  import { cardLabel, nobleLabel } from '../pieces';

  let { id, isNoble = false }: { id: number; isNoble?: boolean } = $props();
</script>

<span class={['piece', { isNoble }]}>
  <span class="unseen">{isNoble ? nobleLabel(id) : cardLabel(id)}</span>
  {#if isNoble}<NobleTile {id} />{:else}<CardFace {id} />{/if}
</span>

<style>
  .piece {
    position: relative;
    display: block;
    flex: none;
    width: 68px;
    height: 96px;
  }
  .isNoble {
    height: 68px;
  }
</style>
