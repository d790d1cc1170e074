<!-- Sends the device's finished games to a server, a link's worth at a time. -->
<script lang="ts">
  import { BASE, isBesideServer } from '../lib/base';
  import { t } from '../lib/i18n.svelte';
  import { Slot } from '../lib/store';
  import { attempt, showToast } from '../lib/toasts.svelte';
  import { finishedGames, GAMES_A_LINK, linkToSend, readServer } from './keeping';

  const lastServer = new Slot<string>('server-address');

  let address = $state(lastServer.read() ?? (isBesideServer ? location.origin + BASE : ''));
  let ready = $state.raw<{
    link: string;
    damaged: number;
    first: number;
    last: number;
    total: number;
  }>();

  async function prepare(skipped: number) {
    const [server, ids] = [readServer(address), await finishedGames()];
    if (!ids.length) return showToast(t('device-send-none'));
    lastServer.write(address);
    const some = ids.slice(skipped, skipped + GAMES_A_LINK);
    const made = await linkToSend(some, server);
    ready = { ...made, first: skipped + 1, last: skipped + some.length, total: ids.length };
  }

  function onsubmit(event: Event) {
    event.preventDefault();
    void attempt(() => prepare(0));
  }
</script>

<form class="panel stack" {onsubmit}>
  <h2>{t('device-send')}</h2>
  <p class="soft">{t('device-send-about')}</p>
  <div class="row">
    <input
      class="grow"
      dir="ltr"
      inputmode="url"
      autocapitalize="none"
      required
      placeholder="games.example.org"
      aria-label={t('device-server-address')}
      bind:value={address}
      oninput={() => (ready = undefined)}
    />
    <button class="button">{t('device-send-prepare')}</button>
  </div>
  {#if ready}
    {const { link, damaged, first, last, total } = $derived(ready)}
    {#if damaged <= last - first}
      <a class="button primary" href={link} target="_blank" rel="noreferrer">
        {t('device-send-link', { first, last, total })}
      </a>
    {/if}
    {#if damaged}<p role="status">{t('device-left-out', { damaged })}</p>{/if}
    {#if last < total}
      <button type="button" class="button" onclick={() => attempt(() => prepare(last))}>
        {t('device-send-older')}
      </button>
    {/if}
  {/if}
</form>
