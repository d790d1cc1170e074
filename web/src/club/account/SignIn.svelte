<script lang="ts">
  import { knownGuest, type Guest } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { tagged } from '../../lib/names';
  import { go, kindOf, linkPart } from '../../lib/router.svelte';
  import { attempt, showToast } from '../../lib/toasts.svelte';
  import CodeForm from '../CodeForm.svelte';
  import { canUsePasskeys, guestByPasskey } from './passkeys';
  import { become, guestByCode, unansweredLink } from './signing-in';

  const present = knownGuest();
  const wanted = linkPart('then');
  const next = wanted && kindOf(wanted) ? wanted : './';
  // A code from a link is only filled in, and waits for a tap, since a stranger's link must not
  // replace the player on this device.
  let code = $state(linkPart('code') ?? unansweredLink.read()?.code ?? '');

  async function signIn(asking: Promise<Guest>) {
    const guest = await asking;
    const isBanned = await become(guest);
    showToast(t('signed-in', { name: tagged(guest) }));
    // All that a banned player can still do is on their account's page.
    go(isBanned ? 'account' : next);
  }
</script>

<svelte:head><title>{t('sign-in')}</title></svelte:head>

<div class="page stack">
  <h1>{t('sign-in')}</h1>
  <section class="panel stack">
    <p>{t('sign-in-about')}</p>
    <CodeForm
      bind:code
      label={t('code')}
      action={t('sign-in')}
      use={() => signIn(guestByCode(code))}
    />
    {#if canUsePasskeys}
      <button class="button" onclick={() => attempt(() => signIn(guestByPasskey()))}>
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
