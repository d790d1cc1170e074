/** The final score in words and pieces. */
import { gemName } from '../../jewels/words';
import { outOf, t } from '../../lib/i18n.svelte';
import type { Person } from '../../lib/person';
import type { Scene, ScoreLine } from '../../table/contract';
import { bestColour, byColour, cardOf, catalog, colourOf, progressOf, royalOf } from './pieces';
import type { View } from './types';

export function scoreLines({ view }: Scene<View>, seat: number): ScoreLine[] {
  const player = view.players[seat];
  const cards = byColour(player).map(cardOf);
  const scoring = (kind: string, all: { id: number; points: number }[]) =>
    all
      .filter(({ points }) => points)
      .map(({ id, points }) => ({ piece: `${kind}:${id}`, points }));
  const line = (label: string, pieces: ReturnType<typeof scoring>) => ({
    label: t(label),
    points: pieces.reduce((sum, { points }) => sum + points, 0),
    pieces,
  });
  // The other two victories add nothing to the points.
  const [, crowns, colour] = progressOf(player).map(({ id, count, goal }) => ({
    points: 0,
    text: outOf(count, goal),
    about: t(`du-progress-${id}`, { count, goal }),
  }));
  const crowned = cards.filter((card) => card.crowns).map(({ id }) => ({ piece: `card:${id}` }));
  const alike = cards.filter(({ id }) => colourOf(id, player) === bestColour(player));
  return [
    { ...crowns, label: t('du-crowns'), pieces: crowned },
    { ...colour, label: t('du-one-colour'), pieces: scoring('card', alike) },
    line('sp-score-cards', scoring('card', cards)),
    line('du-royals', scoring('royal', player.royals.map(royalOf))),
  ];
}

export function ending({ view }: Scene<View>, names: Person[]): string[] {
  if (!view.result) return [];
  const { reason, winners } = view.result;
  const [winner, { limits }] = [view.players[winners[0]], catalog];
  const gem = bestColour(winner);
  const count = progressOf(winner).find(({ id }) => id === reason)?.count;
  const facts = {
    name: names[reason === 'hoarding' ? 1 - winners[0] : winners[0]],
    count: count ?? (reason === 'hoarding' ? limits.hoarding : limits.turns),
    gem: gem ? gemName(gem) : '',
  };
  return [t(`du-end-${reason}`, facts)];
}
