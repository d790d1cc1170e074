<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { OptionsProps } from '../../table/contract';
  import OptionCard from '../../ui/OptionCard.svelte';
  import Picture from './Picture.svelte';
  import { catalog } from './pieces';

  let { options = $bindable(), fault = $bindable() }: OptionsProps = $props();

  // The page may have kept what was chosen before a reload.
  const chosen = $state({ ...catalog.options, ...(options as object) });

  $effect(() => {
    [options, fault] = [{ ...chosen }, ''];
  });
</script>

<div class="cards">
  <OptionCard
    label={t('du-option-late-refill')}
    about={t('du-about-late-refill')}
    bind:checked={chosen.late_refill}
  >
    <Picture piece="back:2" /><Picture piece="card:34" />
  </OptionCard>
  <OptionCard
    label={t('du-option-hoarding')}
    about={t('du-about-hoarding', { most: catalog.limits.hoarding })}
    bind:checked={chosen.hoarding_loses}
  >
    <Picture piece="token:gold" /><Picture piece="token:pearl" />
  </OptionCard>
</div>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: 0.6rem;
    --picture-width: 54px;
  }
</style>
