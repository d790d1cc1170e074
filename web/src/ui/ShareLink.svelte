<script lang="ts">
  import { server, serverInfo } from '../lib/api';
  import { BASE } from '../lib/base';
  import { copyText } from '../lib/clipboard';
  import { clubCode } from '../lib/door.svelte';
  import { t } from '../lib/i18n.svelte';

  let { path, label }: { path: string; label: string } = $props();
  const isLocal = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);
  let home = $state(location.origin + BASE);
  let isReachable = $state(true);
  let image = $state('');
  let field: HTMLInputElement;
  const code = clubCode.read();
  let carriesCode = $state(false);
  const codePart = $derived(`${path.includes('#') ? '&' : '#'}club=${encodeURIComponent(code!)}`);
  const link = $derived(home + path + (carriesCode ? codePart : ''));

  void serverInfo().then(
    ({ public_url }) => {
      if (isLocal)
        [home, isReachable] = [public_url ? `${public_url}/` : home, Boolean(public_url)];
    },
    () => {},
  );

  $effect(() => {
    const text = link;
    const drawn = server
      .post('/api/qr', { body: { text } })
      .then((svg) => URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })))
      .catch(() => '');
    void drawn.then((address) => text === link && (image = address));
    return () => void drawn.then(URL.revokeObjectURL);
  });

  const copy = () => copyText(link, () => field.select());
</script>

<div class="row">
  <input
    bind:this={field}
    class="grow"
    dir="ltr"
    readonly
    aria-label={label}
    value={link}
    onfocus={() => field.select()}
  />
  <button class="button" onclick={copy}>{t('copy')}</button>
</div>
{#if code}
  <label class="field">
    {t('link-with-code')}<input type="checkbox" bind:checked={carriesCode} />
  </label>
{/if}
{#if image}<img src={image} alt={t('qr-code')} width="180" height="180" />{/if}
{#if !isReachable}<p class="soft">
    {t('link-local', { command: 'regalia serve --host 0.0.0.0' })}
  </p>{/if}

<style>
  img {
    justify-self: center;
    border-radius: 8px;
  }
</style>
