<script lang="ts">
  import { hasCode } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { explain } from '../lib/toasts.svelte';

  let { error }: { error: unknown } = $props();
</script>

<svelte:head><title>{t('brand')}</title></svelte:head>

<div class="page failure">
  <div class="panel stack">
    <p role="alert">{explain(error)}</p>
    <div class="row">
      {#if !hasCode(error, 'not-found', 'needs-server')}<button
          class="button"
          onclick={() => location.reload()}
        >
          {t('try-again')}
        </button>{/if}
      <a class="button" href="./">{t('home')}</a>
    </div>
  </div>
</div>
