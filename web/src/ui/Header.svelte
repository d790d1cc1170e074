<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import Settings from './Settings.svelte';

  let { children }: { children?: Snippet } = $props();
  let showsSettings = $state(false);
</script>

<header>
  <a href="/">
    <Icon name="crown" /><span class={{ optional: children }}>{t('brand')}</span>
  </a>
  {#if children}{@render children()}{:else}<span class="grow"></span>{/if}
  <IconButton icon="settings" label={t('settings')} onclick={() => (showsSettings = true)} />
</header>

{#if showsSettings}<Settings onclose={() => (showsSettings = false)} />{/if}

<style>
  header {
    display: flex;
    align-items: center;
    height: 44px;
    padding: 0 0.2rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 100%;
    padding: 0 0.4rem;
    font: 700 1.15rem var(--display);
    text-decoration: none;
  }
  @media (width < 700px) {
    .optional {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
