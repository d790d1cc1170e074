/** The final score in words and pieces. */
import { isolated, listOf, several, t } from '../../lib/i18n.svelte';
import type { Person } from '../../lib/person';
import type { Scene, ScoreLine } from '../../table/contract';
import { byGem, cardOf, nobleOf } from './pieces';
import type { Aids, View } from './types';

/** A city scores nothing, but only its holder can win. */
const cityLine = (city?: number | null): ScoreLine => ({
  label: t('sp-score-city'),
  points: 0,
  text: t(city ? 'sp-score-has-city' : 'sp-score-no-city'),
  pieces: city ? [{ piece: `city:${city}` }] : [],
  about: t('sp-score-about-city'),
});

export function scoreLines({ view, aids }: Scene<View, Aids>, seat: number): ScoreLine[] {
  const player = view.players[seat];
  const line = (label: string, pieces: { piece: string; points: number }[]) => ({
    label: t(label),
    points: pieces.reduce((sum, { points }) => sum + points, 0),
    pieces: pieces.filter(({ points }) => points),
  });
  const cards = byGem(player).map((id) => ({ piece: `card:${id}`, points: cardOf(id).points }));
  const nobles = player.nobles.map((id) => ({ piece: `noble:${id}`, points: nobleOf(id).points }));
  const posts = Object.entries(aids.post_points?.[seat] ?? {}).map(([id, points]) => ({
    piece: `post:${id}`,
    points,
  }));
  return [
    { ...line('sp-score-cards', cards), about: t('sp-bought-count', { count: cards.length }) },
    ...(view.cities ? [] : [line('sp-nobles', nobles)]),
    ...(aids.post_points ? [line('sp-score-posts', posts)] : []),
    ...(view.cities ? [cityLine(player.city)] : []),
  ];
}

export function ending({ view }: Scene<View>, names: Person[]): string[] {
  const { result, players } = view;
  if (!result) return [];
  const best = players[result.winners[0]];
  const counts = players.flatMap(({ points, cards, city }, seat) =>
    points === best.points && !city === !best.city
      ? [isolated(t('figure-of', { name: names[seat].label, figure: cards.length }))]
      : [],
  );
  const holders = several(names.filter((_, seat) => players[seat].city));
  return [
    t(`sp-end-${result.reason}`, { target: view.options.target, round: view.round, ...holders }),
    ...(result.tie_break ? [t('sp-tie-break', { figures: listOf(counts) })] : []),
    ...(result.winners.length > 1 ? [t('sp-shared-win')] : []),
  ];
}
