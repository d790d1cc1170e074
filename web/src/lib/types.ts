/** The server's answers, under the pages' names. `make types` generates openapi.ts. */
import type * as Api from './openapi';

export type { ChatMessage, ClockTerms, GameInfo, Presence, SeatInfo } from './openapi';
export type { Result, Summary } from './openapi';

/** The server sends every limit, those with a default too. */
export type ServerInfo = Api.ServerInfo & { limits: Required<Api.Limits> };

/** As a form holds them, before the game has checked them. */
export type Options = Record<string, unknown>;
export type TableInfo = Omit<Api.Summary, 'clock' | 'created_at' | 'updated_at'>;
export type Rating = Omit<Api.GameRating, 'game'>;
export type Refusal = Api.Cause & Partial<Api.Error>;

/** What any game's events share with the table's own. */
export type TableEvent = { type: string; version: number } & Partial<
  Pick<Api.Notice, 'seat' | 'reason'>
>;

/** The pages always ask with `since`, which brings the events. */
export type TableState = Omit<Api.State, 'events'> & { events: TableEvent[]; reset: boolean };
