<!-- A player joins under their account's name. Only one who has none yet is asked for it. -->
<script lang="ts">
  import { hasCode } from '../../lib/api';
  import { currentGuest, ownAccount, renameGuest } from '../../lib/guest';
  import { isolated, t } from '../../lib/i18n.svelte';
  import { attempt } from '../../lib/toasts.svelte';
  import { UnsentForm } from '../../lib/unsent.svelte';

  let { id, onjoin }: { id: string; onjoin: () => Promise<unknown> } = $props();

  const unsent = new UnsentForm('tournament-name', { name: '' });
  let isBusy = $state(false);
  const guest = $derived(currentGuest());
  // The name may have been changed on another device.
  ownAccount().catch(() => {});

  async function takeName() {
    const { name } = unsent.fields;
    if (name && !(await ownAccount())?.name) {
      // A muted player cannot take a name, but may still play.
      await renameGuest(name).catch((error) => {
        if (!hasCode(error, 'muted')) throw error;
      });
    }
    unsent.clear();
  }

  async function join(event: SubmitEvent) {
    event.preventDefault();
    isBusy = true;
    if (await attempt(takeName)) await onjoin();
    isBusy = false;
  }
</script>

<form class="row" onsubmit={join}>
  {#if guest?.name}
    <button class="button primary grow" disabled={isBusy}>
      {t('join-as', { name: isolated(guest.name) })}
    </button>
  {:else}
    <input
      class="grow"
      dir="auto"
      aria-label={t('your-name')}
      placeholder={t('your-name')}
      required
      bind:value={unsent.fields.name}
    />
    <button class="button primary" disabled={isBusy}>{t('join')}</button>
  {/if}
</form>
{#if !guest}
  <p class="soft">{t('played-before')} <a href="sign-in#then=tournament/{id}">{t('sign-in')}</a></p>
{/if}
