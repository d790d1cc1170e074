<!-- The engine's download, and whatever stands in its way. It is drawn over any page. -->
<script lang="ts">
  import { hasCode, serverInfo } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { t } from '../lib/i18n.svelte';
  import { route } from '../lib/router.svelte';
  import { attempt, showToast } from '../lib/toasts.svelte';
  import Notice from '../ui/Notice.svelte';
  import { comesFromKeptCopy } from './kept-copy';
  import { status } from './status.svelte';

  const percent = $derived(Math.floor((100 * status.loadedBytes) / (status.neededBytes || 1)));
  let cannotStore = $derived(status.cannotStore);
  let cannotStart = $derived(status.cannotStart);
  let hasNoServer = $state(false);

  $effect(() => {
    if (isOnDevice && status.hasUpdate && route.path.startsWith('t/'))
      showToast(t('device-update-waits'));
  });

  // With no network, the installed app opens on what it can still do.
  serverInfo().catch((error) => {
    if (isOnDevice || !comesFromKeptCopy() || !hasCode(error, 'offline')) return;
    if (route.path) hasNoServer = true;
    else location.replace('device.html');
  });

  const exportAll = () => attempt(async () => (await import('./keeping')).exportAll());
</script>

{#if isOnDevice && status.isDownloading}
  <div class="download">
    <progress max="100" value={percent} aria-labelledby="engine-download"></progress>
    <span id="engine-download">
      {t(status.isInterrupted ? 'device-interrupted' : 'device-downloading', { percent })}
    </span>
  </div>
{/if}
<div class="notices stack">
  {#if isOnDevice && cannotStart}
    <Notice text={t('error-device-cannot-start')} onclose={() => (cannotStart = undefined)}>
      <code dir="ltr">{cannotStart}</code>
    </Notice>
  {:else if cannotStore}
    <Notice text={t(`${cannotStore}-about`)} onclose={() => (cannotStore = undefined)}>
      {#if cannotStore === 'device-full'}
        <button class="button" onclick={exportAll}>{t('device-export')}</button>
      {/if}
    </Notice>
  {:else if hasNoServer}
    <Notice text={t('error-offline')} onclose={() => (hasNoServer = false)}>
      <a class="button primary" href="device.html" target="_self">{t('device-play-here')}</a>
    </Notice>
  {/if}
</div>

<style>
  .download {
    position: fixed;
    z-index: 55;
    inset: 0 0 auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  progress {
    width: 100%;
    height: 8px;
    margin-block: -2px;
    accent-color: var(--gold);
  }
  span {
    padding: 0 0.6rem;
    border-radius: 0 0 8px 8px;
    background: var(--night);
    color: #fff;
    font-size: 12px;
    line-height: 13px;
  }
  .notices {
    position: fixed;
    z-index: 50;
    inset: 3.2rem 0 auto;
    width: min(100% - 1rem, 30rem);
    margin: 0 auto;
  }
  code {
    overflow-wrap: anywhere;
  }
</style>
