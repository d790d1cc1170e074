/** The server's answers about games being studied, as docs/http.md describes them. */

import type { TableEvent } from '../lib/types';
import type { CommonView } from '../table/contract';

export interface Reason {
  code: string;
  details: Record<string, number>;
}

export interface Advice {
  move: string;
  reason: Reason;
}

export interface Frame {
  view: CommonView;
  aids: unknown;
  events: Omit<TableEvent, 'version'>[];
}

/** A game as it stands, with all of its events. */
export interface Told extends Frame {
  legal_moves: string[];
}

export interface LessonFrame extends Frame {
  legal_moves: string[];
  /** The learner's move here. */
  move: string | null;
  tips: string[];
  places: number[];
}

export interface Study {
  game: string;
  names: (string | null)[];
  is_over: boolean;
  places: number[];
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
