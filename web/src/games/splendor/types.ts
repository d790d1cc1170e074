import type * as Api from '../../lib/openapi';

export type {
  City,
  Distance,
  Noble,
  Post,
  Price,
  SplendorAids as Aids,
  SplendorCatalog as Catalog,
  SplendorPlayer as Player,
  SplendorView as View,
} from '../../lib/openapi';

export type Card = Api.Card | Api.OrientCard;
export type Deck = { level: number; orient?: boolean };

/** Where the nobles and the copy cards are, as a view or a position says. The log gives neither. */
export type Owners = { nobles?: number[]; players?: Pick<Api.SplendorPlayer, 'copies'>[] };

export const EXPANSIONS = ['cities', 'trading-posts', 'orient', 'strongholds'] as const;
export type Expansion = (typeof EXPANSIONS)[number];

export const GEMS = ['white', 'blue', 'green', 'red', 'black'] as const;
export const TOKENS = [...GEMS, 'gold'] as const;
export type Gem = (typeof GEMS)[number];
export type Token = (typeof TOKENS)[number];
export type Counts = Partial<Record<Token, number>>;

export type SplendorEvent = { version: number } & (
  | Api.TokensMoved
  | Api.Reserved
  | Api.ReservedBlind
  | Api.Drawn
  | Api.Bought
  | Api.CardLaid
  | Api.NobleLaid
  | Api.NobleVisited
  | Api.SeatEvent
  | Api.CityLaid
  | Api.CityTaken
  | Api.PostGained
  | Api.Copied
  | Api.CardChosen
  | Api.StrongholdMoved
  | Api.StrongholdRemoved
  | Api.GameOver
);
