<script lang="ts">
  import { asPlayer, switchGuest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import type { Account, Device } from '../../lib/openapi';
  import { go } from '../../lib/router.svelte';
  import { keepFresh } from '../../lib/summaries';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import { dateOf, timeOf } from '../../lib/times';

  let { account, reload }: { account: Account; reload: () => Promise<void> } = $props();

  const WATCH_MS = 1500;
  let link = $state.raw<{ code: string; known: string[] }>();
  let leaving = $state.raw<Device>();
  const waysBackIn = $derived(account.passkeys.length + Number(account.recovery_code_at !== null));

  /**
   * Names a device, with the end of its id to tell two of one kind apart. Each device's own page
   * says which it is.
   */
  const nameOf = ({ id, label }: Device) =>
    t('name-tagged', { name: label || t('device-unnamed'), tag: `#${id.slice(-4)}` });

  function warningFor(device: Device): string {
    if (account.devices.length === 1 && !waysBackIn) return t('sign-out-for-good');
    if (device.is_this || !waysBackIn) return t('sign-out-about');
    return `${t('sign-out-about')} ${t('sign-out-ends-recovery')}`;
  }

  async function offerLink() {
    const { code } = await asPlayer.post('/api/me/links');
    link = { code, known: account.devices.map(({ id }) => id) };
  }

  $effect(() => (link ? keepFresh(() => reload().catch(() => {}), WATCH_MS) : undefined));
  $effect(() => {
    if (!link || account.devices.every(({ id }) => link!.known.includes(id))) return;
    link = undefined;
    showToast(t('device-linked'));
  });

  async function signOut(device: Device) {
    const waysBefore = waysBackIn;
    await asPlayer.delete('/api/me/devices/{device_id}', { path: { device_id: device.id } });
    if (device.is_this) {
      switchGuest(null);
      return go('./');
    }
    await reload();
    if (waysBackIn < waysBefore) showToast(t('sign-out-ended-recovery'));
  }
</script>

<section class="panel stack">
  <h2>{t('devices')}</h2>
  <ul class="stack">
    {#each account.devices as device (device.id)}
      <li class="row">
        <div class="grow">
          <bdi>{nameOf(device)}</bdi>
          <p class="soft">{t('device-added', { time: timeOf(device.created_at) })}</p>
          <p class="soft">
            {device.is_this ? t('device-this') : t('device-seen', { date: dateOf(device.seen_at) })}
            {#if device.gets_notices}· {t('device-notified')}{/if}
          </p>
        </div>
        <button class="button" onclick={() => (leaving = device)}>{t('sign-out')}</button>
      </li>
    {/each}
  </ul>
  <button class="button primary" onclick={() => attempt(offerLink)}>{t('device-link')}</button>
  <a href="sign-in">{t('sign-in-as-another')}</a>
</section>

{#if link}
  <Dialog title={t('device-link')} onclose={() => (link = undefined)}>
    <p>{t('device-link-about')}</p>
    <p class="code figure">{link.code}</p>
    <ShareLink path="sign-in#code={link.code}" label={t('device-link')} />
  </Dialog>
{/if}
{#if leaving}
  <Confirmation
    title={nameOf(leaving)}
    action={t('sign-out')}
    warning={warningFor(leaving)}
    isGrave
    onconfirm={() => attempt(signOut.bind(null, leaving!))}
    onclose={() => (leaving = undefined)}
  />
{/if}

<style>
  .code {
    font: 700 2rem monospace;
    text-align: center;
  }
  a {
    padding-block: 0.3rem;
    text-align: center;
  }
</style>
