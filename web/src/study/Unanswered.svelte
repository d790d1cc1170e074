<!-- Says that a session's request has failed, and leaves it to the player to send it again. -->
<script lang="ts" generics="Step extends object, Answer extends Frame">
  import { t } from '../lib/i18n.svelte';
  import { attempt, explain } from '../lib/toasts.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Failure from '../ui/Failure.svelte';
  import type { Session } from './session.svelte';
  import type { Frame } from './types';

  let { session }: { session: Session<Step, Answer> } = $props();
</script>

{#if session.failure && session.shown}
  <Dialog title={t('unanswered')} onclose={() => session.cancel()}>
    <p role="alert">{explain(session.failure)} {t('unanswered-about')}</p>
    <div class="row">
      <button class="button primary" onclick={() => attempt(() => session.retry())}>
        {t('try-again')}
      </button>
      <button class="button" onclick={() => session.cancel()}>{t('cancel')}</button>
    </div>
  </Dialog>
{:else if session.failure}
  <main><Failure error={session.failure} /></main>
{/if}
