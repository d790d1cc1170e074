<!-- Chooses a page for study by its address. -->
<script lang="ts">
  import GamePage from './GamePage.svelte';
  import ReplayPage from './ReplayPage.svelte';

  let { section, name, item }: { section: string; name: string; item?: string } = $props();
</script>

{#if section === 'replay'}
  <ReplayPage id={name} />
{:else}
  <GamePage {section} game={name} {item} />
{/if}
