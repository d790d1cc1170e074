/** What a game's folder gives the shell. */

import type { Component } from 'svelte';
import type { Flight } from '../lib/motion';
import type { Options, Result, TableEvent } from '../lib/types';
import type { Session } from '../table/session.svelte';

/** What a board needs of whatever shows it: a live table, a replay, a puzzle. */
export interface BoardSession {
  names: string[];
  legalMoves: string[];
  play(...moves: string[]): Promise<void>;
  live?: Session;
}

export interface BoardProps<View> {
  session: BoardSession;
  view: View;
  log: TableEvent[];
}

export interface OptionsProps {
  options: Options;
  players: number;
}

export interface ScoreProps<View> {
  view: View;
  result: Result;
  names: string[];
}

/* eslint-disable @typescript-eslint/no-explicit-any -- each game has its own kind of view */
export interface GameUi {
  Board: Component<BoardProps<any>>;
  OptionsForm: Component<OptionsProps, object, 'options'>;
  Score: Component<ScoreProps<any>>;
  /** Takes the engine's card data, before anything is drawn. */
  useCatalog(catalog: any): void;
  /** The options in words, for those who are about to join. */
  describeOptions(options: Options): string[];
  /** An event in words; empty to leave it out of the log. */
  describe(event: TableEvent, names: string[]): string;
  flights(events: TableEvent[], viewer: number | null): Flight[];
  /** How long these events should stay on the screen, in milliseconds. */
  pause(events: TableEvent[]): number;
  /** Whether someone else at the same device must not see this view. */
  hasSecrets(view: any): boolean;
}

/** One thing that the guided game says, the first time that it applies. */
export interface Tip {
  id: string;
  applies(view: any, legalMoves: string[]): boolean;
  /** A selector for what to point at. */
  about?: string;
}

/** What a game's folder gives the pages for learning. It loads only when they do. */
export interface StudyUi {
  Rules: Component;
  Strategy: Component<{ figures: Record<string, any> }>;
  Companion?: Component<{ ui: GameUi }>;
  /** The guided game: its starting position, the learner's bot rivals, and its tips in order. */
  lesson: { position: { game: string; players: object[] }; tips: Tip[] };
  describeMove(move: string, view: any, names: string[]): string;
  /** Selectors for the pieces that a move is about. */
  piecesOf(move: string, view: any): string[];
}
