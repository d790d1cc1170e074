<!-- Leads an admin from a game's replay to annulling its rating. Others see nothing. -->
<script lang="ts">
  import { ownAccount } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';

  let { replay }: { replay: string } = $props();
</script>

{#await ownAccount().catch(() => undefined) then account}
  {#if account?.is_admin}<a class="button" href="admin#annul={replay}">{t('act-annul')}</a>{/if}
{/await}
