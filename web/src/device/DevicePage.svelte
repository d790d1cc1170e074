<!-- What this device holds: whether it works offline, and the ways to get its data out and in. -->
<script lang="ts">
  import { isBesideServer, isOnDevice } from '../lib/base';
  import { t } from '../lib/i18n.svelte';
  import { attempt, showToast } from '../lib/toasts.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import { canInstall, install, isInstalled } from './installing.svelte';
  import { exportAll, importFile } from './keeping';
  import { canWorkOffline } from './offline';
  import SendGames from './SendGames.svelte';
  import { status } from './status.svelte';

  const offline = $derived(
    status.isKeptOffline
      ? 'device-ready'
      : canWorkOffline
        ? 'device-not-ready'
        : 'device-needs-https',
  );
  let isKept = $state(true);
  void Promise.resolve(navigator.storage?.persisted?.()).then(
    (answer) => (isKept = Boolean(answer)),
  );

  async function open(file: File) {
    const added = await importFile(file);
    const leftOut = added.damaged ? ` ${t('device-left-out', added)}` : '';
    showToast(t('device-imported', added) + leftOut, added.damaged > 0);
  }
</script>

<svelte:head><title>{t('device-title')}</title></svelte:head>

<div class="page stack">
  <h1>{t('device-title')}</h1>
  <section class="panel stack">
    <p role="status" data-offline={status.isKeptOffline}>{t(offline)}</p>
    {#if canInstall()}
      <button class="button primary" onclick={install}>{t('device-install')}</button>
    {:else if canWorkOffline && !isInstalled()}
      <p class="soft">{t('device-install-how')}</p>
    {/if}
    {#if !isOnDevice}
      <p class="soft">{t('device-apart')}</p>
      <a class="button" href="device.html" target="_self">{t('device-play-here')}</a>
    {:else if isBesideServer}
      <a class="button" href="./" target="_self">{t('device-back-to-server')}</a>
    {/if}
  </section>
  {#if isOnDevice}
    <section class="panel stack">
      <h2>{t('device-data')}</h2>
      <p class="soft">{t(isKept ? 'device-data-kept' : 'device-data-at-risk')}</p>
      <div class="row wrap">
        <button class="button" onclick={() => attempt(exportAll)}>{t('device-export')}</button>
        <FileButton label={t('device-import')} {open} />
      </div>
    </section>
    <SendGames />
  {/if}
</div>
