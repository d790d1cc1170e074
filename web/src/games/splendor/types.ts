import { GEMS, type Token } from '../../jewels/types';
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

/** Where the nobles and the copy cards are, as a view or a position says. The log gives neither. */
export type Owners = { nobles?: number[]; players?: Pick<Api.SplendorPlayer, 'copies'>[] };

export const EXPANSIONS = ['cities', 'trading-posts', 'orient', 'strongholds'] as const;
export type Expansion = (typeof EXPANSIONS)[number];

export const TOKENS: readonly Token[] = [...GEMS, 'gold'];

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
