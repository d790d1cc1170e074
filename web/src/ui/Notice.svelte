<!-- Something that the player must know, on any page. It stays until it is closed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import IconButton from './IconButton.svelte';

  type Props = { text: string; onclose: () => void; children?: Snippet };
  let { text, onclose, children }: Props = $props();
</script>

<aside class="panel stack">
  <div class="row">
    <p class="grow" role="alert">{text}</p>
    <IconButton icon="close" label={t('close')} onclick={onclose} />
  </div>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</aside>

<style>
  aside {
    border: 2px solid var(--bad);
    box-shadow: var(--shadow);
  }
</style>
