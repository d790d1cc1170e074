<script lang="ts">
  import { server } from '../../lib/api';
  import { knownGuest, switchGuest, type Guest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import { go } from '../../lib/router.svelte';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import CodeForm from '../CodeForm.svelte';
  import { canUsePasskeys, guestByPasskey } from './passkeys';

  // A recovery code has twenty letters, and a link's has eight.
  const LONGEST_LINK_CODE = 12;
  const present = knownGuest();
  const given = new URLSearchParams(location.hash.slice(1));
  const [next = './'] = given.get('then')?.match(/^(t|tournament)\/\w+$/) ?? [];
  // It waits for a tap, since a stranger's link must not replace the player on this device.
  let code = $state(given.get('code') ?? '');

  async function become(guest: Guest) {
    // The device that this was is left behind, and should get no more notices.
    if (present) await server.delete('/api/me/push', { guest: present.token }).catch(() => {});
    switchGuest(guest);
    showToast(t('signed-in', { name: tagged(guest) }));
    go(next);
  }

  async function useCode() {
    const isRecovery = code.replace(/[^\p{L}\p{N}]/gu, '').length > LONGEST_LINK_CODE;
    await become(
      await server.post(isRecovery ? '/api/guests/recover' : '/api/guests/link', {
        body: { code },
      }),
    );
  }
</script>

<svelte:head><title>{t('sign-in')}</title></svelte:head>

<div class="page stack">
  <h1>{t('sign-in')}</h1>
  <section class="panel stack">
    <p>{t('sign-in-about')}</p>
    <CodeForm bind:code label={t('code')} action={t('sign-in')} use={useCode} />
    {#if canUsePasskeys}
      <button class="button" onclick={() => attempt(async () => become(await guestByPasskey()))}>
        {t('passkey-use')}
      </button>
    {/if}
  </section>
  {#if present}
    <p class="panel">
      {t('sign-in-replaces', { name: tagged(present) })}
      <a href="account">{t('account')}</a>
    </p>
  {/if}
</div>
