<!-- The engine fills in each preset, and judges each mix. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { server } from '../../lib/api';
  import { n, t } from '../../lib/i18n.svelte';
  import { explain } from '../../lib/toasts.svelte';
  import type { Options, Refusal } from '../../lib/types';
  import type { OptionsProps } from '../../table/contract';
  import CastPicker from './CastPicker.svelte';
  import { catalog } from './pieces';
  import type { Setup } from './types';

  let { options = $bindable(), fault = $bindable(), players }: OptionsProps = $props();

  let edition = $state('classic');
  let preset = $state('first-game');
  /** What the player has changed from the preset. */
  let changes = $state.raw<Partial<Setup>>({});
  let filled = $state.raw<Setup>();
  let refusal = $state.raw<Refusal>();
  let asked = 0;

  const setup = $derived(filled && { ...filled, ...changes });

  async function resolve(wanted: Options) {
    const ticket = ++asked;
    options = { ...wanted };
    const body = { players, options: wanted };
    const answer = await server
      .post('/api/games/{game}/options', { path: { game: 'citadels' }, body })
      .catch((error: unknown) => ({ error }));
    if (ticket !== asked) return;
    refusal = 'error' in answer ? (answer.error as Refusal) : undefined;
    fault = refusal ? explain(refusal) : '';
    if ('error' in answer) return;
    options = filled = answer.options as Setup;
    // A random cast stays as it was drawn, whatever else changes.
    if (preset === 'random')
      changes = { ...changes, characters: filled.characters, purple: filled.purple };
  }

  $effect(() => void resolve({ edition, preset, ...untrack(() => changes) }));

  function change(part: Partial<Setup>) {
    changes = { ...changes, ...part };
    void resolve({ edition, preset, ...changes });
  }

  function drawAgain() {
    changes = {};
    void resolve({ edition, preset });
  }

  function chooseEdition(chosen: string) {
    if (chosen === edition) return;
    [edition, preset, changes, filled] = [chosen, 'first-game', {}, undefined];
  }
</script>

<label class="field">
  {t('ci-option-edition')}
  <select value={edition} onchange={(event) => chooseEdition(event.currentTarget.value)}>
    {#each Object.keys(catalog.editions) as name (name)}
      <option value={name}>{t(`ci-edition-${name}`)}</option>
    {/each}
  </select>
</label>
<label class="field">
  {t('ci-option-preset')}
  <select
    value={preset}
    onchange={(event) => ([preset, changes] = [event.currentTarget.value, {}])}
  >
    {#each catalog.editions[edition].presets as name (name)}
      <option value={name}>{t(`ci-preset-${name}`)}</option>
    {/each}
  </select>
</label>
{#if setup}
  <CastPicker {setup} {refusal} {change} />
  {#if preset === 'random'}
    <button type="button" class="button" onclick={drawAgain}>{t('ci-draw-again')}</button>
  {/if}
  <label class="field">
    {t('ci-option-city-size')}
    <select
      value={setup.city_size}
      onchange={(event) => change({ city_size: Number(event.currentTarget.value) })}
    >
      {#each [7, 8] as size (size)}<option value={size}>{n(size)}</option>{/each}
    </select>
  </label>
  {#each ['gather_first', 'spare_own_city'] as const as rule (rule)}
    <label class="field">
      {t(`ci-option-${rule.replaceAll('_', '-')}`)}
      <input
        type="checkbox"
        checked={setup[rule]}
        onchange={(event) => change({ [rule]: event.currentTarget.checked })}
      />
    </label>
  {/each}
{/if}
