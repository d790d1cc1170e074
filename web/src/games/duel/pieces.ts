/** The engine's pieces. Each is named as `kind:id`, except for the `bag` and a `privilege`. */

import { GEMS, KINDS, type Gem, type Token } from '../../jewels/types';
import type { Catalog, Owners, Player, View } from './types';

export let catalog: Catalog;

export function useCatalog(given: Catalog): void {
  catalog = given;
}

export const cardOf = (id: number) => catalog.cards[id - 1];
export const royalOf = (id: number) => catalog.royals[id - 1];

export function parts(piece: string) {
  const [kind, name] = piece.split(':');
  return { kind, name, id: Number(name) };
}

export const COLUMNS = 'abcde';

/** The board's cells, in the order of reading. */
export const CELLS = [...COLUMNS].flatMap((_, y) => [...COLUMNS].map((x) => `${x}${y + 1}`));

/** A cell's column and row, from 0. */
export const placeOf = (cell: string) => [COLUMNS.indexOf(cell[0]), Number(cell[1]) - 1];

export function tokenAt({ board }: Pick<View, 'board'>, cell: string): Token | undefined {
  const [x, y] = placeOf(cell);
  return KINDS.find((token) => catalog.letters[token] === board[y][x]);
}

export const reservedPiece = ({ card, level }: Player['reserved'][number]) =>
  card ? `card:${card}` : `back:${level}`;

/** The colour that a card has been given, if it is a joker that somebody owns. */
export const copiedBy = ({ players }: Owners, card: number): Gem | undefined =>
  players?.find(({ jokers }) => jokers?.[card])?.jokers[card];

export const colourOf = (card: number, { jokers }: Player) => jokers[card] ?? cardOf(card).bonus;

/** A player's cards by colour, with those that have none last. */
export function byColour(player: Player): number[] {
  const column = (card: number) => GEMS.indexOf(colourOf(card, player) as Gem) >>> 0;
  return player.cards.toSorted((a, b) => column(a) - column(b) || a - b);
}

/** The colour in which the player has the most points, if they have any. */
export const bestColour = ({ colour_points: points }: Player): Gem | undefined =>
  GEMS.filter((gem) => points[gem]).sort((a, b) => points[b] - points[a])[0];

/** How far the player has come toward each of the three victories. */
export function progressOf(player: Player) {
  const [{ limits }, gem] = [catalog, bestColour(player)];
  return [
    { id: 'points', count: player.points, goal: limits.points },
    { id: 'crowns', count: player.crowns, goal: limits.crowns },
    { id: 'colour', count: gem ? player.colour_points[gem] : 0, goal: limits.colour_points, gem },
  ];
}

const KIND_BY_VERB: Record<string, string> = {
  take: 'cell',
  privilege: 'cell',
  gold: 'cell',
  gem: 'cell',
  copy: 'bonus',
  steal: 'token',
  keep: 'token',
  return: 'token',
  royal: 'royal',
};

/** The pieces that a move is about. */
export function piecesOf(move: string): string[] {
  const [verb, ...words] = move.split(' ');
  if (verb === 'replenish') return ['bag'];
  if (words[0] === 'deck') return [`deck:${words[1]}`];
  return words.map((word) => `${KIND_BY_VERB[verb] ?? 'card'}:${word}`);
}
