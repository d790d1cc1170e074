<!-- A page whose data is on its way, or has failed to come. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';

  let { on, children }: { on: Promise<T>; children: Snippet<[T]> } = $props();
</script>

{#await on}
  <Header />
  <main><p class="page soft" role="status">{t('opening')}</p></main>
{:then loaded}
  {@render children(loaded)}
{:catch error}
  <Header />
  <main><Failure {error} /></main>
{/await}
