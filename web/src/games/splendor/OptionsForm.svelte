<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { OptionsProps } from '../contract';
  import { catalog } from './pieces';

  let { options = $bindable() }: OptionsProps = $props();
  let chosen = $state({ ...catalog.options });

  $effect(() => {
    options = { ...chosen };
  });
</script>

<label class="field">
  {t('sp-option-target')}
  <input type="number" min="1" max={catalog.limits.target} required bind:value={chosen.target} />
</label>
<label class="field">
  {t('sp-option-short-takes')}<input type="checkbox" bind:checked={chosen.short_takes} />
</label>
<label class="field">
  {t('sp-option-strict-limit')}<input type="checkbox" bind:checked={chosen.strict_limit} />
</label>
<label class="field">
  {t('sp-option-extra-nobles')}<input type="checkbox" bind:checked={chosen.extra_nobles} />
</label>

<style>
  [type='number'] {
    width: 5.5rem;
  }
</style>
