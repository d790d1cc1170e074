/** What a game's folder gives the table, and what the table gives a game's board. */
import type { Component, Snippet } from 'svelte';
import type { Flight } from '../lib/motion';
import type { RatedMove } from '../lib/openapi';
import type { Person } from '../lib/person';
import type { Sound } from '../lib/sounds';
import type { Options, Refusal, TableEvent } from '../lib/types';

/** What a game's `listing.ts` tells every page. All else in its folder loads when it is needed. */
export interface Listing {
  /** Its name on the server and in addresses, which need not be its folder's. */
  name: string;
  /** The files under `locales` that its table speaks from. */
  messages: string[];
}

/** One moment of a game, as one seat or a spectator sees it. */
export interface Scene<View = CommonView, Aids = unknown> {
  view: View;
  /** What the engine works out from the view: prices, outcomes, and why a move is refused. */
  aids: Aids;
  log: TableEvent[];
  /** The end of the log that has just happened, and is to be seen and heard. */
  news: TableEvent[];
}

export interface CommonView {
  seat: number | null;
  to_move: number | null;
  round: number;
  players: unknown[];
}

/** Whatever shows a board: a live table, a replay, a lesson, a puzzle or the companion. */
export interface Host {
  /** Whose turn it is, in words. */
  title: string;
  names: Person[];
  /** The seat that is drawn nearest to the viewer. */
  anchor: number;
  legalMoves: string[];
  /** A move is on its way, and no other is taken. */
  isBusy?: boolean;
  /** Plays one gesture. With `continues`, it is taken back together with the one before. */
  play(moves: string[], continues?: boolean): void;
  /** Gives up a gesture of which a part has been played, if that can be done fairly. */
  takeBack?: () => void;
  /** The moves to point at. */
  advised?: string[];
  /** Moves whose pieces show a chance of winning, the best first. */
  rated?: RatedMove[];
  /** A hint, a lesson's tip or a verdict, shown above the prompt. */
  note?: Snippet;
  /** Shown in place of the prompt and its buttons. */
  controls?: Snippet;
  /** A seat's clock, and whether its player is there. */
  seatStatus?: Snippet<[number]>;
}

export interface BoardProps<View, Aids> {
  scene: Scene<View, Aids>;
  host: Host;
}

/** An event in words. A piece is named as `kind:id`, such as `card:17` or `character:king`. */
export interface Line {
  text: string;
  /** Stands for the text where the pieces say the rest. */
  caption?: string;
  pieces?: string[];
  /** The log's heading says it already. */
  isInHeading?: boolean;
  /** What is shown speaks to the reader, so a hit needs no label that says whom it hits. */
  saysYou?: boolean;
  /** Nobody may miss it. */
  isHeadline?: boolean;
}

/** What the dock tells the viewer of their own affairs, in whole sentences. */
export interface Tiding {
  text: string;
  /** A rival aimed it at the viewer. */
  isHit: boolean;
}

export interface Turn {
  seat?: number;
  title?: string;
  piece?: string;
  events: TableEvent[];
}

export interface Round {
  number: number;
  turns: Turn[];
}

/** One part of a player's final score, with the pieces that earned it. */
export interface ScoreLine {
  label: string;
  points: number;
  /** Shown in place of the points, for what scores nothing and still decides the game. */
  text?: string;
  pieces: { piece: string; points?: number }[];
  about?: string;
}

export interface OptionsProps {
  options: Options;
  players: number;
  /** Why the game cannot start so; empty if it can. */
  fault: string;
}

/* eslint-disable @typescript-eslint/no-explicit-any -- each game has its own views and events */
export interface GameUi {
  Board: Component<BoardProps<any, any>>;
  /** A piece, `isSmall` within a line of text and otherwise as a card. */
  Picture: Component<{ piece: string; view: any; isSmall?: boolean }>;
  /** A piece at its largest, with its name and rule. */
  Closeup: Component<{ piece: string; scene: Scene<any, any>; names: Person[] }>;
  OptionsForm: Component<OptionsProps, object, 'options' | 'fault'>;
  /** The game's own keyboard shortcuts: the keys, and the message that says what they do. */
  shortcuts: [keys: string, message: string][];
  /** Takes the engine's card data, before anything is drawn. */
  useCatalog(catalog: any): void;
  /** The options in words, for those who are about to join. */
  describeOptions(options: Options): string[];
  isLastRound(view: any): boolean;
  /** The log by rounds and turns. */
  rounds(log: any[], view: any): Round[];
  /** Nothing for an event that is not worth a line. */
  tell(event: any, names: Person[]): Line | undefined;
  /** The events of the log that were aimed at this seat. */
  hits(log: any[], seat: number | null): TableEvent[];
  /** What the dock tells the viewer, if that is more than the hits since their last turn. */
  tidings?(scene: Scene<any, any>, names: Person[]): Tiding[];
  /** The kinds of event after which a player waits for the others. */
  partingActs: string[];
  flights(events: any[]): Flight[];
  sound(events: any[]): Sound | undefined;
  /** How long these events should stay on the screen, in milliseconds. */
  pause(events: any[]): number;
  /** Whether someone else at the same device must not see this view. */
  hasSecrets(view: any): boolean;
  scoreLines(scene: Scene<any, any>, seat: number): ScoreLine[];
  /** Why the game ended, and how any tie was broken. */
  ending(scene: Scene<any, any>, names: Person[]): string[];
}

/** A rule in a few words, for a learner's first game. */
export interface Tip {
  id: string;
  text: string;
  /** A selector for what it points at. */
  subject?: string;
  /** The decision at hand can be made without it. */
  isAside?: boolean;
}

/** What a game's `guide.ts` gives a first game. It loads only for a learner. */
export interface Guide {
  players: number;
  options?: Options;
  /** The tips that matter at this decision of the learner's, the most pressing first. */
  tips(scene: Scene<any, any>, legalMoves: string[]): Tip[];
}

/** What a game's folder gives the pages for learning. It loads only when they do. */
export interface StudyUi {
  Companion?: Component<{ ui: GameUi; study: StudyUi }>;
  Draft?: Component<{ ui: GameUi; study: StudyUi }>;
  /** The files under `locales` that only this game's study speaks from. */
  messages?: string[];
  /** The start of the names of the lesson's messages. */
  tipPrefix: string;
  /** For each tip that asks for no move, a selector for what it points at. */
  tipSubjects: Record<string, string>;
  /** The options of the real game that a lesson leads to, if not the usual ones. */
  lessonOptions?(view: any): Options;
  /**
   * A move or a deal in full words, which tell its piece from every other. Where a page has the
   * table before the move, it gives its `view`.
   */
  describeMove(move: string, names: Person[], view?: any): string;
  /** A move in brief: a few words, and pieces that stand for the rest. */
  sketchMove(move: string, names: Person[]): { text: string; pieces: string[] };
  /** For each detail of a reason that names a piece, what puts it into words. */
  reasonWords: Record<string, (id: string) => string>;
  /** Finds one among many deals, by the piece that each names. */
  Picker: Component<{ moves: string[]; choose: (move: string) => void; view: any }>;
  /** `view` is the engine's view of the position, while the engine can read it. */
  Editor: Component<{ position: any; names: Person[]; view?: any }, object, 'position'>;
  /** The position without what the editor cannot show, such as half a turn. */
  editable(position: any): object;
  /** The start of a game, for someone whose text is no record. */
  exampleRecord: string;
  /** The refusal, with the pieces among its details put in words. */
  wordRefusal(refusal: Refusal): Refusal;
}
