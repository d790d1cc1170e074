<!-- A browser may forget its player. Whoever has something to lose is told once how not to. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Account } from '../lib/openapi';
  import { Slot } from '../lib/store';
  import IconButton from '../ui/IconButton.svelte';

  let { account }: { account: Account } = $props();

  const HOUR_MS = 3_600_000;
  const dismissed = new Slot<boolean>('keep-player');
  const hasComeBack = $derived(Date.now() - account.created_at > HOUR_MS);
  const isAtRisk = $derived(!account.passkeys.length && !account.recovery_code_at);
</script>

{#if hasComeBack && isAtRisk && !dismissed.current}
  <p class="panel row">
    <span class="grow">{t('keep-player')} <a href="account">{t('keep-player-how')}</a></span>
    <IconButton icon="close" label={t('close')} onclick={() => dismissed.write(true)} />
  </p>
{/if}
