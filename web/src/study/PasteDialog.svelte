<!-- Opens a pasted record or position. Any other text gets an example, and a way to the companion. -->
<script lang="ts">
  import { hasCompanion, loadStudy } from '../games';
  import { hasCode } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { go } from '../lib/router.svelte';
  import { explain } from '../lib/toasts.svelte';
  import { UnsentForm } from '../lib/unsent.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { handOver } from './companion/typing.svelte';
  import { upload } from './starting';

  let { game, on, onclose }: { game: string; on?: 'board'; onclose: () => void } = $props();

  const form = new UnsentForm('pasted', { text: '' });
  let failure = $state.raw<unknown>();
  let isOpening = $state(false);

  async function open() {
    [failure, isOpening] = [undefined, true];
    try {
      const { page, id } = await upload({ record: form.fields.text });
      form.clear();
      go(`${on ?? page}/${id}`);
    } catch (error) {
      failure = error;
    }
    isOpening = false;
  }

  function follow() {
    handOver(game, form.fields.text);
    form.clear();
    go(`companion/${game}#pasted=1`);
  }
</script>

{#await loadStudy(game) then { study }}
  <Dialog title={t('paste-game')} {onclose}>
    <textarea
      rows="6"
      dir="ltr"
      wrap="off"
      spellcheck="false"
      aria-label={t('paste-game')}
      placeholder={t('paste-about')}
      bind:value={form.fields.text}></textarea>
    <button class="button primary" disabled={isOpening || !form.fields.text.trim()} onclick={open}>
      {t('paste-open')}
    </button>
    {#if failure}<p class="bad" role="alert">{explain(failure)}</p>{/if}
    {#if hasCode(failure, 'bad-record', 'bad-json', 'only-followed')}
      {#if hasCompanion(game)}
        <p>{t('paste-notes')}</p>
        <button class="button" onclick={follow}>
          {t('paste-follow', { game: t(`game-${game}`) })}
        </button>
      {/if}
      <p>{t('paste-example')}</p>
      <pre dir="ltr" data-example>{study.exampleRecord}</pre>
    {/if}
  </Dialog>
{:catch error}
  <Dialog title={t('open-record')} {onclose}><p role="alert">{explain(error)}</p></Dialog>
{/await}

<style>
  textarea,
  pre {
    margin: 0;
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--sunken);
    color: inherit;
  }
  textarea {
    font: inherit;
  }
  pre {
    font-size: 0.8rem;
    white-space: pre-wrap;
  }
</style>
