<!-- The engine fills in each preset, and judges each mix. -->
<script lang="ts">
  import { hasCode, server } from '../../lib/api';
  import { n, t } from '../../lib/i18n.svelte';
  import { attempt, explain } from '../../lib/toasts.svelte';
  import type { Options, Refusal } from '../../lib/types';
  import type { OptionsProps } from '../../table/contract';
  import CastPicker from './CastPicker.svelte';
  import { catalog } from './pieces';
  import { keepPlan, keptPlan, lineUpOf, withoutCitySize, type LineUp, type Plan } from './plan';
  import type { Setup } from './types';

  let { options = $bindable(), fault = $bindable(), players }: OptionsProps = $props();

  const RETRY_MS = 2000;

  let plan = $state.raw(keptPlan());
  let filled = $state.raw<Setup>();
  let refusal = $state.raw<Refusal>();
  /** Goes up to ask the engine again about the same plan. */
  let attempts = $state(0);

  const { edition } = $derived(plan);
  const { preset, ...chosenCards } = $derived(lineUpOf(plan));
  const setup = $derived(
    filled?.edition === edition ? { ...filled, ...chosenCards, ...plan.rules } : undefined,
  );

  function revise(revised: Plan) {
    plan = revised;
    keepPlan(revised);
  }

  const setLineUp = (lineUp: LineUp) =>
    revise({ ...plan, lineUps: { ...plan.lineUps, [edition]: lineUp } });
  const setCards = (cards: Partial<Setup>) => setLineUp({ ...lineUpOf(plan), ...cards });
  const setRule = (rule: Partial<Setup>) => revise({ ...plan, rules: { ...plan.rules, ...rule } });

  function choosePreset(name: string) {
    // The quick game is its size of city, so a size that was set earlier must not override it.
    if (name === 'quick') revise({ ...plan, rules: withoutCitySize(plan.rules) });
    setLineUp({ preset: name });
  }

  async function resolve(wanted: Options): Promise<Setup> {
    const call = { path: { game: 'citadels' }, body: { players, options: wanted } };
    return (await server.post('/api/games/{game}/options', call)).options as Setup;
  }

  $effect(() => {
    void attempts;
    const wanted = { edition, preset, ...chosenCards, ...plan.rules };
    let isCurrent = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    options = wanted;
    resolve(wanted).then(
      (answer) => {
        if (!isCurrent) return;
        [refusal, fault] = [undefined, ''];
        options = filled = answer;
        // A random cast stays as it was drawn, whatever else changes.
        if (preset === 'random' && !wanted.characters)
          setCards({ characters: filled.characters, purple: filled.purple });
      },
      (error: Refusal) => {
        if (!isCurrent) return;
        // A lost answer says nothing against the options, so the game may still be started.
        refusal = hasCode(error, 'offline') ? undefined : error;
        fault = refusal ? explain(refusal) : '';
        if (!refusal) retry = setTimeout(() => (attempts += 1), RETRY_MS);
        // A kept plan that this table cannot play is shown over the usual one, to be mended.
        else if (!setup) void attempt(async () => (filled = await resolve({ edition, preset })));
      },
    );
    return () => {
      isCurrent = false;
      clearTimeout(retry);
    };
  });
</script>

<label class="field">
  {t('ci-option-edition')}
  <select
    value={edition}
    onchange={(event) => revise({ ...plan, edition: event.currentTarget.value })}
  >
    {#each Object.keys(catalog.editions) as name (name)}
      <option value={name}>{t(`ci-edition-${name}`)}</option>
    {/each}
  </select>
</label>
<label class="field">
  {t('ci-option-preset')}
  <select value={preset} onchange={(event) => choosePreset(event.currentTarget.value)}>
    {#each catalog.editions[edition].presets as name (name)}
      <option value={name}>{t(`ci-preset-${name}`)}</option>
    {/each}
  </select>
</label>
{#if setup}
  <CastPicker {setup} {refusal} change={setCards} />
  {#if preset === 'random' || chosenCards.characters || chosenCards.purple}
    <button type="button" class="button" onclick={() => setLineUp({ preset })}>
      {t(preset === 'random' ? 'ci-draw-again' : 'ci-restore-line-up')}
    </button>
  {/if}
  <label class="field">
    {t('ci-option-city-size')}
    <select
      value={setup.city_size}
      onchange={(event) => setRule({ city_size: Number(event.currentTarget.value) })}
    >
      {#each catalog.limits.city_sizes as size (size)}<option value={size}>{n(size)}</option>{/each}
    </select>
  </label>
  {#each ['gather_first', 'spare_own_city'] as const as rule (rule)}
    <label class="field">
      {t(`ci-option-${rule.replaceAll('_', '-')}`)}
      <input
        type="checkbox"
        checked={setup[rule]}
        onchange={(event) => setRule({ [rule]: event.currentTarget.checked })}
      />
    </label>
  {/each}
{/if}
