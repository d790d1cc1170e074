/** The engine's pieces. Each is named as `kind:id`, and the Orient's decks as `deck:2:orient`. */

import type { Deck, Gem, Token } from '../../jewels/types';
import { TOKENS, type Card, type Catalog, type Owners, type Player, type View } from './types';

export let catalog: Catalog;

export function useCatalog(given: Catalog): void {
  catalog = given;
}

export const cardOf = (id: number): Card =>
  catalog.cards[id - 1] ?? catalog.orient[id - 1 - catalog.cards.length];
export const nobleOf = (id: number) => catalog.nobles[id - 1];
export const cityOf = (id: number) => catalog.cities[id - 1];
export const postOf = (id: number) => catalog.posts[id - 1];

export function parts(piece: string) {
  const [kind, name, orient] = piece.split(':');
  const id = Number(name);
  return { kind, name, id, deck: { level: id, orient: Boolean(orient) } };
}

export const deckId = ({ level, orient }: Deck) => `${level}${orient ? ':orient' : ''}`;

export const deckSize = (view: View, { level, orient }: Deck) =>
  (orient ? view.orient_decks! : view.decks)[level - 1];

export const reserveFrom = ({ level, orient }: Deck) =>
  `reserve ${orient ? 'orient' : 'deck'} ${level}`;

export const reservedPiece = (entry: Player['reserved'][number]) =>
  entry.card ? `card:${entry.card}` : `back:${deckId(entry)}`;

export const isOpen = (view: View, card: number) =>
  [...view.market, ...(view.orient ?? [])].flat().includes(card);

/** The column in which an owned card lies. A copy card has none until it has its colour. */
export function pileOf(card: number, copies: Player['copies'] = {}): Token | undefined {
  const { bonus } = cardOf(card);
  return bonus === 'none' ? 'gold' : bonus === 'copy' ? copies[card] : bonus;
}

/** The colour that a piece has been given, if it is a copy card that somebody owns. */
export function copiedBy({ players }: Owners, piece: string): Gem | undefined {
  const { kind, id } = parts(piece);
  return kind === 'card' ? players?.find(({ copies }) => copies?.[id])?.copies![id] : undefined;
}

export function byGem({ cards, copies }: Player): number[] {
  const column = (card: number) => TOKENS.indexOf(pileOf(card, copies) ?? 'gold');
  return cards.toSorted((a, b) => column(a) - column(b) || a - b);
}

export const goldCards = ({ cards }: Player) => cards.filter((card) => pileOf(card) === 'gold');

/** Whose strongholds stand on the card, and how many. */
export function garrison(view: View, card: number): { seat: number; count: number } | undefined {
  const seat = view.players.findIndex(({ strongholds }) => strongholds?.includes(card));
  const count = view.players[seat]?.strongholds?.filter((occupied) => occupied === card).length;
  return count ? { seat, count } : undefined;
}

const KIND_BY_VERB: Record<string, string> = {
  take: 'token',
  gem: 'token',
  copy: 'bonus',
  noble: 'noble',
  claim: 'noble',
  city: 'city',
};

/** The pieces that a move is about. */
export function piecesOf(move: string): string[] {
  const [verb, ...words] = move.split(' ');
  if (words[0] === 'deck' || words[0] === 'orient')
    return [`deck:${deckId({ level: Number(words[1]), orient: words[0] === 'orient' })}`];
  const subjects = verb === 'claim' ? words.slice(1) : words;
  return subjects.map((subject) => `${KIND_BY_VERB[verb] ?? 'card'}:${subject}`);
}
