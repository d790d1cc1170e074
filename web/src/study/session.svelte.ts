/**
 * The table of a puzzle, an exercise, the board or the companion.
 *
 * A page says where it wants to be as a step, which holds the moves that lead there, and the engine
 * answers with the table. A step is stored before it is sent, so that neither a failed request nor
 * a reload loses it.
 */
import type { Scene } from '../table/contract';
import { isPassing } from './asking';
import { sceneAfter } from './frames';
import type { Frame } from './types';

export interface Answered<Step, Answer> {
  step: Step;
  answer: Answer;
}

export interface Subject<Step, Answer> {
  ask(step: Step): Promise<Answer>;
  /** Stores where a reload comes back to. A step that is still on its way has no answer. */
  keep(step: Step, answer?: Answer): void;
  /** Whether the table has only gone on a little, so that the new moves are shown in motion. */
  isSequel(now: Answered<Step, Answer>, before: Answered<Step, Answer>): boolean;
  /** The table to draw, if that is not the answer's own. */
  frameOf?(answer: Answer): Frame;
}

export class Session<Step extends object, Answer extends Frame> {
  shown = $state.raw<Answered<Step, Answer> & { scene: Scene }>();
  /** The step that has no answer yet. */
  wanted = $state.raw<Step>();
  /** Why the wanted step has no answer. It is not sent again until the player says so. */
  failure = $state.raw<unknown>();
  #asking?: Promise<void>;

  constructor(private subject: Subject<Step, Answer>) {}

  get isBusy(): boolean {
    return this.wanted !== undefined;
  }

  /** Shows the first table: the first of these steps that the engine does not refuse. */
  async open(step: Step, ...others: Step[]): Promise<void> {
    try {
      await this.go(step);
    } catch (refusal) {
      if (others.length) return this.open(others[0], ...others.slice(1));
      this.failure = refusal;
    }
  }

  /**
   * One request is under way at a time, and of the steps that come meanwhile only the last is sent.
   * A step that the engine refuses is given up, and the refusal is thrown.
   */
  go(step: Step): Promise<void> {
    [this.wanted, this.failure] = [step, undefined];
    this.subject.keep(step);
    return (this.#asking ??= this.#catchUp());
  }

  /** Like `go`, but does nothing while busy, since a move is made on the table that is shown. */
  async play(step: Step): Promise<void> {
    if (!this.isBusy) await this.go(step);
  }

  async retry(): Promise<void> {
    if (this.wanted) await this.go(this.wanted);
  }

  /** Gives up the step that has no answer. */
  cancel(): void {
    this.wanted = this.failure = undefined;
    if (this.shown) this.subject.keep(this.shown.step, this.shown.answer);
  }

  /** Shows no table any more. */
  close(): void {
    this.shown = this.wanted = this.failure = undefined;
  }

  async #catchUp(): Promise<void> {
    for (let step = this.wanted; step; step = this.wanted) {
      const outcome = await this.subject.ask(step).then(
        (answer) => ({ answer }),
        (error: unknown) => ({ error }),
      );
      if (step !== this.wanted) continue;
      this.#asking = undefined;
      if ('answer' in outcome) return this.#show({ step, answer: outcome.answer });
      if (isPassing(outcome.error)) return void (this.failure = outcome.error);
      this.cancel();
      throw outcome.error;
    }
    this.#asking = undefined;
  }

  #show(now: Answered<Step, Answer>): void {
    const { subject, shown: before } = this;
    const frame = subject.frameOf?.(now.answer) ?? now.answer;
    const earlier = before && subject.isSequel(now, before) ? before.scene : undefined;
    [this.shown, this.wanted] = [{ ...now, scene: sceneAfter(earlier, frame) }, undefined];
    subject.keep(now.step, now.answer);
  }
}
