<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import Settings from './Settings.svelte';

  let showsSettings = $state(false);
</script>

<header>
  <a class="brand" href="./">
    <Icon name="crown" />{t('brand')}
  </a>
  <a class="button plain" href="tournaments" title={t('tournaments')}>
    <Icon name="cup" /><span class="unseen">{t('tournaments')}</span>
  </a>
  <a class="button plain" href="account" title={t('account')}>
    <Icon name="person" /><span class="unseen">{t('account')}</span>
  </a>
  <IconButton icon="settings" label={t('settings')} onclick={() => (showsSettings = true)} />
</header>

{#if showsSettings}<Settings onclose={() => (showsSettings = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    height: 52px;
    padding: 0 0.4rem;
    border-bottom: 2px solid var(--gold);
    background: var(--night);
  }
  .brand {
    margin-inline-end: auto;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 100%;
    padding: 0 0.4rem;
    font: 700 1.15rem var(--display);
    color: var(--gold);
    text-decoration: none;
  }
  header > :global(.button) {
    --ink: #fff;
  }
</style>
