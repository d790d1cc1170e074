<script lang="ts">
  import { api, request, serverInfo } from '../../lib/api';
  import { knownGuest, switchGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { go } from '../../lib/router.svelte';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from './download';

  const PATIENCE_MS = 300_000;
  const call = () => ({ guest: knownGuest()?.token, patience: PATIENCE_MS });
  let isErasing = $state(false);
  let isSure = $state(false);

  async function exportAll() {
    download(await (await request('/me/export', call())).blob(), 'regalia-my-data.json');
  }

  async function erase() {
    await api('/me', { ...call(), method: 'DELETE' });
    switchGuest(null);
    showToast(t('erased'));
    go('./');
  }
</script>

<section class="panel stack">
  <h2>{t('own-data')}</h2>
  {#await serverInfo() then { expiry }}
    {#each Object.entries(expiry).filter(([, days]) => days) as [kind, days] (kind)}
      <p class="soft">{t(`expiry-${kind}`, { days: days! })}</p>
    {:else}<p class="soft">{t('expiry-none')}</p>{/each}
  {/await}
  <button class="button" onclick={() => attempt(exportAll)}>{t('export-mine')}</button>
  <button class="button danger" onclick={() => ([isErasing, isSure] = [true, false])}>
    {t('erase-me')}
  </button>
</section>

{#if isErasing}
  <Dialog title={t('erase-me')} onclose={() => (isErasing = false)}>
    <p>{t('erase-me-about')}</p>
    <label class="field">{t('erase-me-sure')}<input type="checkbox" bind:checked={isSure} /></label>
    <div class="row">
      <button class="button danger" disabled={!isSure} onclick={() => attempt(erase)}>
        {t('erase-me')}
      </button>
      <button class="button" onclick={() => (isErasing = false)}>{t('cancel')}</button>
    </div>
  </Dialog>
{/if}
