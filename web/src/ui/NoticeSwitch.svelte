<script lang="ts">
  import { canNotify, startNotices, stopNotices } from '../lib/alerts';
  import { t } from '../lib/i18n.svelte';
  import { preferences } from '../lib/preferences.svelte';
  import { attempt } from '../lib/toasts.svelte';

  let { onchanged }: { onchanged?: () => void } = $props();

  async function follow() {
    await attempt(preferences.notify ? startNotices : stopNotices);
    onchanged?.();
  }
</script>

<label class="field">
  {t('notify')}
  <input
    type="checkbox"
    disabled={!canNotify}
    bind:checked={preferences.notify}
    onchange={follow}
  />
</label>
{#if !canNotify}
  <p class="soft">{t(isSecureContext ? 'notify-home-screen' : 'notify-unavailable')}</p>
{/if}
