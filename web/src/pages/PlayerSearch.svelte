<!-- Finds a player by name, and opens their profile. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import { go } from '../lib/router.svelte';
  import PlayerPicker from '../ui/PlayerPicker.svelte';

  /** The children are a button, and are given the function that opens the search. */
  let { children }: { children: Snippet<[() => void]> } = $props();

  let isOpen = $state(false);
</script>

{@render children(() => (isOpen = true))}
{#if isOpen}
  <PlayerPicker
    title={t('search-players')}
    onpick={({ id }) => go(`players/${id}`)}
    onclose={() => (isOpen = false)}
  />
{/if}
