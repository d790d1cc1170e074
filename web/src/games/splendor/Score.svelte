<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import ScoreTable from '../../table/ScoreTable.svelte';
  import type { ScoreProps } from '../contract';
  import { cardOf, nobleOf } from './pieces';
  import type { View } from './types';

  let { view, result, names }: ScoreProps<View> = $props();
  const sum = (pieces: { points: number }[]) => pieces.reduce((all, { points }) => all + points, 0);
  const cells = (seat: number) => {
    const { cards, nobles } = view.players[seat];
    return [cards.length, sum(cards.map(cardOf)), sum(nobles.map(nobleOf))].map(n);
  };
</script>

<ScoreTable
  {result}
  {names}
  {cells}
  headings={[t('sp-score-bought'), t('sp-score-cards'), t('sp-score-nobles')]}
/>
{#if view.result}
  <p>{t(`sp-end-${view.result.reason}`, { target: view.options.target, round: view.round })}</p>
  {#if view.result.tie_break}<p>{t('sp-tie-break')}</p>{/if}
  {#if view.result.winners.length > 1}<p>{t('sp-shared-win')}</p>{/if}
{/if}
