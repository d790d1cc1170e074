<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import { explain } from '../lib/toasts.svelte';

  let { error }: { error: unknown } = $props();
</script>

<div class="page">
  <div class="panel stack">
    <p role="alert">{explain(error)}</p>
    <div class="row">
      <button class="button" onclick={() => location.reload()}>{t('try-again')}</button>
      <a class="button" href="./">{t('home')}</a>
    </div>
  </div>
</div>
