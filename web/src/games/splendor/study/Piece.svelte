<script lang="ts">
  import Picture from '../Picture.svelte';

  let { id, isNoble = false }: { id: number; isNoble?: boolean } = $props();
</script>

<Picture piece="{isNoble ? 'noble' : 'card'}:{id}" />
