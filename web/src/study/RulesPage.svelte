<!-- A game's rules. It needs none of the rest of the game's study. -->
<script lang="ts">
  import { hasStudy, loadRules } from '../games';
  import { t } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';

  let { game }: { game: string } = $props();
</script>

<Header />
{#await loadRules(game) then Rules}
  <main class={['page stack', game]}>
    <h1>{t('learn-title', { game: t(`game-${game}`) })}</h1>
    {#if hasStudy(game)}
      <section class="panel stack">
        <p>{t('lesson-about')}</p>
        <a class="button primary" href="lesson/{game}">{t('lesson-start')}</a>
      </section>
    {/if}
    <Rules />
  </main>
{:catch error}
  <main><Failure {error} /></main>
{/await}
