/** The race for nobles, cities and trading posts. */
import { total } from '../../jewels/counts';
import { parts } from './pieces';
import type { Aids, Distance, Player, View } from './types';

export const steps = ({ bonuses, any_one_colour, points, nobles }: Distance) =>
  total(bonuses) + any_one_colour + points + nobles;

/** What the seat still lacks. Nothing if the piece is not theirs to get. */
export function distanceTo(aids: Aids, seat: number, piece: string): Distance | undefined {
  const { kind, id } = parts(piece);
  if (kind === 'city') return aids.cities?.[seat][id];
  if (kind === 'post') return aids.posts?.[seat][id];
  const bonuses = kind === 'noble' && aids.nobles[seat][id];
  return bonuses ? { bonuses, any_one_colour: 0, points: 0, nobles: 0 } : undefined;
}

/** The city, the posts and the nobles set aside. */
export const goalsHeld = ({ city, posts = [], claimed = [] }: Player) => [
  ...(city ? [`city:${city}`] : []),
  ...posts.map((id) => `post:${id}`),
  ...claimed.map((id) => `noble:${id}`),
];

/** Whether this is a trading post that nobody holds, and that nobody can gain. */
export const isOutOfReach = (view: View, aids: Aids, piece: string) =>
  parts(piece).kind === 'post' &&
  view.players.every(
    (player, seat) => !distanceTo(aids, seat, piece) && !goalsHeld(player).includes(piece),
  );

/**
 * The city or noble tiles to draw. A city that is taken and a noble that is set aside keep their
 * place, with their holder's badge.
 */
export function tilesOf({ cities, nobles, players }: View): string[] {
  const ids = cities
    ? [...cities, ...players.flatMap(({ city }) => city ?? [])]
    : [...nobles, ...players.flatMap(({ claimed }) => claimed ?? [])];
  return ids.sort((a, b) => a - b).map((id) => `${cities ? 'city' : 'noble'}:${id}`);
}
