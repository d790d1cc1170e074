<!-- Many phones are set to a language that is not their owner's, so a newcomer is shown the others. -->
<script lang="ts">
  import { chooseLanguage, language, LANGUAGES, t, type Language } from '../lib/i18n.svelte';
  import { attempt } from '../lib/toasts.svelte';

  const others = $derived(
    (Object.keys(LANGUAGES) as Language[]).filter((tag) => tag !== language()),
  );
</script>

<div class="row" role="group" aria-label={t('language')}>
  {#each others as tag (tag)}
    <button lang={tag} onclick={() => attempt(() => chooseLanguage(tag))}>
      {LANGUAGES[tag].name}
    </button>
  {/each}
</div>

<style>
  div {
    justify-content: center;
    margin-block: -0.8rem;
  }
  button {
    min-height: 40px;
    padding-inline: 0.8rem;
    color: var(--accent);
    /* The pages' own fonts for these scripts would be downloaded for one word each. */
    font-family: system-ui, sans-serif;
    text-decoration: underline;
  }
</style>
