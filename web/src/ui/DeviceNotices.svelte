<!-- Says when this browser cannot store anything, and when it has been signed out. -->
<script lang="ts">
  import { signedOut, switchGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { route } from '../lib/router.svelte';
  import { hasUnwritten } from '../lib/store';
  import Notice from './Notice.svelte';

  const cannotWrite = $derived(hasUnwritten());
  let warnsOfStorage = $derived(cannotWrite);
  let closedAt = $state(0);
  const warnsOfSignOut = $derived(
    (signedOut.current?.at ?? 0) > closedAt && route.path !== 'sign-in',
  );
</script>

<svelte:window onbeforeunload={(event) => hasUnwritten() && event.preventDefault()} />

<div class="stack">
  {#if warnsOfStorage}
    <Notice text={t('cannot-store')} onclose={() => (warnsOfStorage = false)} />
  {/if}
  {#if warnsOfSignOut}
    <Notice text={t('signed-out')} onclose={() => (closedAt = Date.now())}>
      <a class="button primary" href="sign-in#then={route.path}">{t('sign-in')}</a>
      <button class="button" onclick={() => switchGuest(null)}>{t('start-afresh')}</button>
    </Notice>
  {/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 50;
    inset: 3.2rem 0 auto;
    width: min(100% - 1rem, 30rem);
    margin: 0 auto;
  }
</style>
