/** The server's answers about games being studied, as docs/http.md describes them. */

import type { TableEvent } from '../lib/types';

export interface Reason {
  code: string;
  details: Record<string, number>;
}

export interface Advice {
  move: string;
  reason: Reason;
}

export interface Frame {
  view: { to_move: number | null; players: unknown[] };
  events: Omit<TableEvent, 'version'>[];
}

export interface Study {
  game: string;
  names: (string | null)[];
  frames: Frame[];
}

export interface ReviewEntry {
  frame: number;
  chances: number[];
  luck: number[];
  seat?: number;
  move?: string;
  best?: string;
  loss?: number;
  is_mistake?: boolean;
  reason?: Reason;
}

export interface Figure {
  value: number;
  interval: [number, number];
}
