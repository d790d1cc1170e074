<script lang="ts">
  import { serverInfo } from '../../lib/api';
  import { saveFile } from '../../lib/download';
  import { asVisitor, switchGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { go } from '../../lib/router.svelte';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const PATIENCE_MS = 300_000;
  let isErasing = $state(false);
  let isSure = $state(false);

  async function exportAll() {
    const data = await asVisitor.get('/api/me/export', { patience: PATIENCE_MS });
    saveFile('regalia-my-data.json', JSON.stringify(data, null, 1), 'application/json');
  }

  async function erase() {
    await asVisitor.delete('/api/me', { patience: PATIENCE_MS });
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
