<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import ScoreTable from '../../table/ScoreTable.svelte';
  import type { ScoreProps } from '../contract';
  import type { View } from './types';

  let { view, result, names }: ScoreProps<View> = $props();

  const PARTS = ['districts', 'colours', 'completion', 'purple'] as const;
</script>

<ScoreTable
  {result}
  {names}
  cells={(seat) => PARTS.map((part) => n(view.players[seat].points[part]))}
  headings={PARTS.map((part) => t(`ci-score-${part}`))}
/>
{#if view.result}
  <p>{t(`ci-end-${view.result.reason}`, { round: view.round })}</p>
  {#if view.result.tie_break}<p>{t('ci-tie-break', { edition: view.options.edition })}</p>{/if}
{/if}
