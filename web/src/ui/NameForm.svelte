<!-- The player's name, to change. What is typed outlasts a reload until it is saved. -->
<script lang="ts">
  import { renameGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { attempt, showToast } from '../lib/toasts.svelte';
  import { UnsentForm } from '../lib/unsent.svelte';

  /** `saved` is undefined for a visitor who is no player yet. */
  let { saved, onsaved }: { saved?: string | null; onsaved: () => Promise<unknown> } = $props();

  /** The name is null until something is typed. */
  const form = new UnsentForm('name', { name: null as string | null });
  const name = $derived(form.fields.name ?? saved ?? '');

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    const sent = name;
    if (!(await attempt(() => renameGuest(sent).then(onsaved)))) return;
    if (name === sent) form.clear();
    showToast(t('saved'));
  }
</script>

<form class="row" onsubmit={rename}>
  <label class="row grow">
    {t('name')}<input
      class="grow"
      dir="auto"
      required={saved === undefined}
      bind:value={() => name, (typed) => (form.fields.name = typed)}
    />
  </label>
  <button class="button">{t('save')}</button>
</form>
