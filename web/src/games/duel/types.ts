import type * as Api from '../../lib/openapi';

export type {
  DuelAids as Aids,
  DuelCatalog as Catalog,
  DuelPlayer as Player,
  DuelView as View,
  JewelCard as Card,
  Royal,
} from '../../lib/openapi';

/** Whose the jokers are, as a view or a position says. The log does not. */
export type Owners = { players?: Pick<Api.DuelPlayer, 'jokers'>[] };

export type DuelEvent = { version: number } & (
  | Api.TakenFromBoard
  | Api.TokenPassed
  | Api.TokenLaid
  | Api.PrivilegeGained
  | Api.DuelReserved
  | Api.DuelBought
  | Api.JokerColoured
  | Api.RoyalTaken
  | Api.DuelCardLaid
  | Api.DuelSeatEvent
  | Api.DuelOver
);
