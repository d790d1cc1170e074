<script lang="ts">
  import { t } from '../../../lib/i18n.svelte';
  import { catalog } from '../pieces';

  let { edition = $bindable() }: { edition: string } = $props();
</script>

<label class="field">
  {t('ci-option-edition')}
  <select bind:value={edition}>
    {#each Object.keys(catalog.editions) as name (name)}
      <option value={name}>{t(`ci-edition-${name}`)}</option>
    {/each}
  </select>
</label>
