<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { OptionsProps } from '../../table/contract';
  import OptionCard from '../../ui/OptionCard.svelte';
  import ExpansionCards from './ExpansionCards.svelte';
  import Picture from './Picture.svelte';
  import { catalog } from './pieces';
  import type { Expansion } from './types';

  let { options = $bindable(), fault = $bindable() }: OptionsProps = $props();

  const HOUSE_RULES = [
    ['short_takes', ['token:blue', 'token:red']],
    ['strict_limit', ['token:gold', 'token:white', 'token:black']],
    ['extra_nobles', ['noble:11', 'noble:12']],
  ] as const;

  // The page may have kept what was chosen before a reload.
  const chosen = $state({ ...catalog.options, ...(options as object) });
  let expansions = $state([...((options.expansions ?? []) as Expansion[])]);
  const most = catalog.limits.target;
  const hasCities = $derived(expansions.includes('cities'));

  $effect(() => {
    const isInRange =
      Number.isInteger(chosen.target) && chosen.target >= 1 && chosen.target <= most;
    // Cities replace the target and the nobles, so the form neither shows nor sends those.
    const { target, extra_nobles } = hasCities ? catalog.options : chosen;
    options = { ...chosen, target, extra_nobles, expansions: [...expansions] };
    fault = isInRange || hasCities ? '' : t('sp-target-range', { most });
  });
</script>

{#if !hasCities}
  <label class="field">
    {t('sp-option-target')}
    <input
      type="number"
      min="1"
      max={most}
      required
      aria-invalid={Boolean(fault)}
      bind:value={chosen.target}
    />
  </label>
{/if}
{#if fault}<p class="bad" role="alert">{fault}</p>{/if}
<div class="cards">
  {#each HOUSE_RULES.filter(([rule]) => !hasCities || rule !== 'extra_nobles') as [rule, pieces] (rule)}
    <OptionCard label={t(`sp-option-${rule.replace('_', '-')}`)} bind:checked={chosen[rule]}>
      {#each pieces as piece (piece)}<Picture {piece} />{/each}
    </OptionCard>
  {/each}
</div>
<ExpansionCards bind:chosen={expansions} />

<style>
  [type='number'] {
    width: 5.5rem;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: 0.6rem;
    --picture-width: 54px;
  }
</style>
