<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import Settings from './Settings.svelte';

  let showsSettings = $state(false);
</script>

<header>
  <a href="./">
    <Icon name="crown" />{t('brand')}
  </a>

  <IconButton icon="settings" label={t('settings')} onclick={() => (showsSettings = true)} />
</header>

{#if showsSettings}<Settings onclose={() => (showsSettings = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 52px;
    padding: 0 0.4rem;
    border-bottom: 2px solid var(--gold);
    background: var(--night);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 100%;
    padding: 0 0.4rem;
    font: 700 1.15rem var(--display);
    color: var(--gold);
    text-decoration: none;
  }
  header > :global(button) {
    --ink: #fff;
  }
</style>
