<script lang="ts">
  import { askToNotify, canNotify } from '../lib/alerts';
  import { language, LANGUAGES, t, useLanguage, type Language } from '../lib/i18n.svelte';
  import { PACES, preferences, THEMES } from '../lib/preferences.svelte';
  import { remember } from '../lib/storage';
  import { attempt, showToast } from '../lib/toasts.svelte';
  import Dialog from './Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  function chooseLanguage(next: Language) {
    remember('language', next);
    void attempt(() => useLanguage(next));
  }

  async function confirmNotices() {
    if (!preferences.notify || (await askToNotify().catch(() => false))) return;
    preferences.notify = false;
    showToast(t('notify-blocked'), true);
  }
</script>

<Dialog title={t('settings')} {onclose}>
  <label class="field">
    {t('language')}
    <select bind:value={language, chooseLanguage}>
      {#each Object.entries(LANGUAGES) as [tag, { name }] (tag)}
        <option value={tag} lang={tag}>{name}</option>
      {/each}
    </select>
  </label>
  <label class="field">
    {t('theme')}
    <select bind:value={preferences.theme}>
      {#each THEMES as theme (theme)}<option value={theme}>{t(`theme-${theme}`)}</option>{/each}
    </select>
  </label>
  <label class="field">
    {t('pace')}
    <select bind:value={preferences.pace}>
      {#each Object.keys(PACES) as pace (pace)}<option value={pace}>
          {t(`pace-${pace}`)}
        </option>{/each}
    </select>
  </label>
  <label class="field">
    {t('sound')}<input type="checkbox" bind:checked={preferences.sound} />
  </label>
  <label class="field">
    {t('my-prices')}<input type="checkbox" bind:checked={preferences.myPrices} />
  </label>
  <label class="field">
    {t('shortcuts')}<input type="checkbox" bind:checked={preferences.shortcuts} />
  </label>
  <label class="field">
    {t('notify')}
    <input
      type="checkbox"
      disabled={!canNotify}
      bind:checked={preferences.notify}
      onchange={confirmNotices}
    />
  </label>
  {#if !canNotify}<p class="soft">{t('notify-unavailable')}</p>{/if}
</Dialog>
