/** The final score in words and pieces. */
import { isolated, listOf, t } from '../../lib/i18n.svelte';
import type { Scene, ScoreLine } from '../../table/contract';
import { byGem, cardOf, nobleOf } from './pieces';
import type { View } from './types';

export function scoreLines({ view }: Scene<View>, seat: number): ScoreLine[] {
  const { cards, nobles } = view.players[seat];
  const line = (label: string, pieces: { piece: string; points: number }[]) => ({
    label: t(label),
    points: pieces.reduce((sum, { points }) => sum + points, 0),
    pieces: pieces.filter(({ points }) => points),
  });
  const bought = byGem(cards).map((id) => ({ piece: `card:${id}`, points: cardOf(id).points }));
  return [
    { ...line('sp-score-cards', bought), about: t('sp-bought-count', { count: cards.length }) },
    line(
      'sp-nobles',
      nobles.map((id) => ({ piece: `noble:${id}`, points: nobleOf(id).points })),
    ),
  ];
}

export function ending({ view }: Scene<View>, names: string[]): string[] {
  const { result, players } = view;
  if (!result) return [];
  const best = players[result.winners[0]].points;
  const counts = players.flatMap(({ points, cards }, seat) =>
    points === best ? [isolated(t('figure-of', { name: names[seat], figure: cards.length }))] : [],
  );
  return [
    t(`sp-end-${result.reason}`, { target: view.options.target, round: view.round }),
    ...(result.tie_break ? [t('sp-tie-break', { figures: listOf(counts) })] : []),
    ...(result.winners.length > 1 ? [t('sp-shared-win')] : []),
  ];
}
