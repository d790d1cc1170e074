<script lang="ts">
  import { BASE } from '../../lib/base';
  import { saveFile } from '../../lib/download';
  import { asPlayer } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import type { Account } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import Confirmation from '../../ui/Confirmation.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { dateOf, timeOf } from '../../lib/times';
  import { addPasskey, canUsePasskeys } from './passkeys';

  let { account, reload }: { account: Account; reload: () => Promise<void> } = $props();

  let code = $state('');
  /** A new code, until the server is known to have ended the old one. */
  let unconfirmed = $state('');
  let isConfirming = $state(false);
  let isReplacing = $state(false);
  let removing = $state('');
  const isSafe = $derived(account.passkeys.length || account.recovery_code_at);

  // The old code works until the player has read the new one, so a lost answer locks nobody out.
  const makeCode = () =>
    attempt(async () => {
      ({ code } = await asPlayer.post('/api/me/recovery', { body: { keep_old: true } }));
      unconfirmed = code;
      if (!account.recovery_code_at) await confirmCode();
    });

  async function confirmCode() {
    if (!unconfirmed || isConfirming) return;
    isConfirming = true;
    await attempt(async () => {
      await asPlayer.post('/api/me/recovery/confirm', { body: { code: unconfirmed } });
      unconfirmed = '';
      await reload();
    });
    isConfirming = false;
  }

  function closeCode() {
    code = '';
    void confirmCode();
  }

  function saveCode() {
    const lines = [tagged(account), `${location.origin}${BASE}sign-in`, code, ''];
    saveFile('regalia-recovery.txt', lines.join('\n'));
  }

  const remove = (id: string) =>
    attempt(() =>
      asPlayer.delete('/api/me/passkeys/{passkey_id}', { path: { passkey_id: id } }).then(reload),
    );
</script>

<section class="panel stack">
  <h2>{t('recovery')}</h2>
  <p class={isSafe ? 'soft' : 'bad'}>{t(isSafe ? 'recovery-about' : 'recovery-none')}</p>
  {#each account.passkeys as passkey (passkey.id)}
    <div class="row">
      <div class="grow">
        {t('passkey')}
        <p class="soft"><bdi>{passkey.label}</bdi> · {timeOf(passkey.created_at)}</p>
      </div>
      <button class="button" onclick={() => (removing = passkey.id)}>{t('remove')}</button>
    </div>
  {/each}
  {#if account.recovery_code_at}
    <div class="row">
      <div class="grow">
        {t('recovery-code')}
        <p class="soft">{dateOf(account.recovery_code_at)}</p>
      </div>
      <button class="button" onclick={() => (isReplacing = true)}>{t('replace')}</button>
    </div>
  {/if}
  {#if unconfirmed && !code && !isConfirming}
    <div class="row" role="alert">
      <p class="grow bad">{t('recovery-unconfirmed')}</p>
      <button class="button" onclick={confirmCode}>{t('try-again')}</button>
    </div>
  {/if}
  {#if canUsePasskeys}
    <button
      class={['button', { primary: !isSafe }]}
      onclick={() => attempt(() => addPasskey().then(reload))}
    >
      {t('passkey-add')}
    </button>
  {/if}
  {#if !account.recovery_code_at}
    <button class={['button', { primary: !canUsePasskeys }]} onclick={makeCode}>
      {t('recovery-make')}
    </button>
  {/if}
  {#if !canUsePasskeys}<p class="soft">{t('passkey-unavailable')}</p>{/if}
</section>

{#if code}
  <Dialog title={t('recovery-code')} onclose={closeCode}>
    <p>{t('recovery-code-about')}</p>
    <p class="code figure">{code}</p>
    <button class="button primary" onclick={saveCode}>{t('save-as-file')}</button>
    <button class="button" onclick={closeCode}>{t('recovery-kept')}</button>
  </Dialog>
{/if}
{#if isReplacing}
  <Confirmation
    action={t('replace')}
    warning={t('recovery-replace-about')}
    onconfirm={makeCode}
    onclose={() => (isReplacing = false)}
  />
{/if}
{#if removing}
  <Confirmation
    action={t('remove')}
    warning={t('passkey-remove-about')}
    isGrave
    onconfirm={() => remove(removing)}
    onclose={() => (removing = '')}
  />
{/if}

<style>
  .code {
    font: 700 clamp(1rem, 5.4vw, 1.6rem) monospace;
    text-align: center;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
