/** The server's answers, as docs/http.md describes them. */

export type Options = Record<string, unknown>;

export interface GameInfo<Catalog = unknown> {
  name: string;
  min_players: number;
  max_players: number;
  default_players: number;
  puzzles: number;
  catalog: Catalog;
}

export interface ServerInfo {
  games: GameInfo[];
  bots: string[];
  limits: {
    name_length: number;
    chat_length: number;
    absence_seconds: number;
    stall_seconds: number;
  };
  public_url: string | null;
}

export interface SeatInfo {
  name: string | null;
  bot: string | null;
  status: 'free' | 'invited' | 'present' | 'left' | 'timed-out' | 'resigned';
  stand_in: string | null;
  guest: string | null;
  conceded?: string | null;
  may_return?: boolean;
}

export interface ClockTerms {
  seconds?: number | null;
  increment?: number;
  days?: number | null;
}

export interface Result {
  winners: number[];
  scores: number[];
  places: number[];
  forfeits?: (string | null)[];
  reason: 'finished' | 'resigned';
}

export interface TableInfo {
  id: string;
  game: string;
  options: Options;
  status: 'waiting' | 'playing' | 'over' | 'closed';
  seats: SeatInfo[];
  to_move: number | null;
  practice: boolean;
  rated: boolean;
  result: Result | null;
}

export interface Summary extends TableInfo {
  clock: ClockTerms | null;
  updated_at: number;
  my_seats?: number[];
  rating_change?: number | null;
}

export interface TableEvent {
  type: string;
  version: number;
  seat?: number;
  reason?: string;
}

export interface TableState extends TableInfo {
  version: number;
  now: number;
  seat: number | null;
  legal_moves: string[];
  view: unknown;
  aids?: unknown;
  undo: 'fair' | 'practice' | null;
  move_key: string | null;
  clock: (ClockTerms & { remaining: (number | null)[]; running: number | null }) | null;
  turn_began: number;
  paused: boolean;
  listed: boolean;
  wait_for_host: boolean;
  at_stake: boolean;
  rematch: string | null;
  rematch_of: string | null;
  events: TableEvent[];
  reset: boolean;
}

export interface ChatMessage {
  number: number;
  seat: number;
  name: string | null;
  text: string;
}

export interface Presence {
  online: number[];
  spectators: number;
}

export interface Refusal {
  code: string;
  /** In English. */
  message?: string;
  details: Record<string, string | number>;
}

export interface Rating {
  rating: number;
  games: number;
  wins: number;
  provisional: boolean;
}
