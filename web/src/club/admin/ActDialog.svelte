<!-- One act of an admin's, with what it will do and the reason for the log. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { asVisitor } from '../../lib/guest';
  import { t } from '../../lib/i18n.svelte';
  import { explain, showToast } from '../../lib/toasts.svelte';
  import { UnsentForm } from '../../lib/unsent.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { ActKind } from './acts';

  interface Props {
    title: string;
    subject: string;
    kinds: ActKind[];
    ondone: () => void;
    onclose: () => void;
  }
  let { title, subject, kinds, ondone, onclose }: Props = $props();

  const MUTE_DAYS = [1, 7, 30, 365];
  const form = untrack(
    () => new UnsentForm(`act.${subject}`, { kind: kinds[0], days: 1, name: '', reason: '' }),
  );
  const { days, name, reason } = $derived(form.fields);
  // What was chosen earlier may have been done since.
  const kind = $derived(kinds.includes(form.fields.kind) ? form.fields.kind : kinds[0]);
  let fault = $state('');
  let isBusy = $state(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    isBusy = true;
    try {
      await asVisitor.post('/api/admin/acts', {
        body: { kind, subject, name, hours: 24 * days, reason },
      });
      form.clear();
      showToast(t('act-done'));
      ondone();
      onclose();
    } catch (error) {
      [fault, isBusy] = [explain(error), false];
    }
  }
</script>

<Dialog {title} {onclose}>
  <form class="stack" onsubmit={submit}>
    {#if kinds.length > 1}
      <label class="field">
        {t('act')}
        <select bind:value={() => kind, (chosen) => (form.fields.kind = chosen)}>
          {#each kinds as actKind (actKind)}<option value={actKind}>
              {t(`act-${actKind}`)}
            </option>{/each}
        </select>
      </label>
    {/if}
    <p class="soft">{t(`act-${kind}-about`)}</p>
    {#if kind === 'mute'}
      <label class="field">
        {t('act-for')}
        <select bind:value={form.fields.days}>
          {#each MUTE_DAYS as days (days)}<option value={days}>
              {t('days', { days })}
            </option>{/each}
        </select>
      </label>
    {:else if kind === 'rename'}
      <label class="row">
        {t('name')}<input class="grow" dir="auto" required bind:value={form.fields.name} />
      </label>
    {/if}
    <label class="row">
      {t('act-reason')}<input class="grow" dir="auto" bind:value={form.fields.reason} />
    </label>
    {#if fault}<p class="bad" role="alert">{fault}</p>{/if}
    <button class="button danger" disabled={isBusy}>{t(`act-${kind}`)}</button>
  </form>
</Dialog>
