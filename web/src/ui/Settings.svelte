<script lang="ts">
  import { isOnDevice } from '../lib/base';
  import { chooseLanguage, language, LANGUAGES, t, type Language } from '../lib/i18n.svelte';
  import { PACES, preferences, THEMES } from '../lib/preferences.svelte';
  import { attempt } from '../lib/toasts.svelte';
  import Dialog from './Dialog.svelte';
  import FormOfAddress from './FormOfAddress.svelte';
  import NoticeSwitch from './NoticeSwitch.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const choose = (next: Language) => void attempt(() => chooseLanguage(next));
</script>

<Dialog title={t('settings')} {onclose}>
  <label class="field">
    {t('language')}
    <select bind:value={language, choose}>
      {#each Object.entries(LANGUAGES) as [tag, { name }] (tag)}
        <option value={tag} lang={tag}>{name}</option>
      {/each}
    </select>
  </label>
  <FormOfAddress />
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
  {#if !isOnDevice}<NoticeSwitch />{/if}
</Dialog>
