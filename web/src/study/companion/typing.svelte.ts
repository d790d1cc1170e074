/** What is typed or pasted into a companion. A text is kept until the engine has taken it. */
import { onDestroy } from 'svelte';
import { ApiError } from '../../lib/api';
import type { EntryFault } from '../../lib/openapi';
import { UnsentForm, unsentForms } from '../../lib/unsent.svelte';
import type { Choice, Completions } from './completion';
import type { Followed } from './followed.svelte';

// A line's number and a player's name, which the engine reads and completion passes over.
const LABEL = /^\s*(?:\p{Nd}+[.)-]\s*)?(?:[^:]*:)?/u;

const joined = (...texts: string[]) => texts.filter((text) => text.trim()).join('\n');

const formName = (game: string) => `typing.${game}`;

/** Leaves a text for the game's companion, ahead of any that waits there. */
export function handOver(game: string, text: string): void {
  unsentForms.at(formName(game)).update((kept: { waiting?: string } = {}) => ({
    ...kept,
    waiting: joined(text, kept.waiting ?? ''),
  }));
}

export class Typing {
  #form;
  #isOpen = true;
  isRunning = $state(false);
  /** Why the text stopped going in: the engine's reason, or else the request's failure. */
  fault = $state.raw<EntryFault>();
  failure = $state.raw<unknown>();
  /** How many entries the last text gave. */
  count = $state(0);

  /** Make it while a component is being set up. */
  constructor(
    private followed: Followed,
    private describe: (entry: string) => string,
  ) {
    // `line` is in the box, `sent` is on its way, and `waiting` goes in when the player says so.
    this.#form = new UnsentForm(formName(followed.how.game), { line: '', sent: '', waiting: '' });
    this.#setAside();
    onDestroy(() => (this.#isOpen = false));
  }

  get text() {
    return this.#form.fields;
  }

  /** What the box's line may stand for. While entries go in, the table is not yet known. */
  get completions(): Completions {
    if (this.isRunning) return { choices: [], isSure: false };
    return this.#complete(this.text.line.replace(LABEL, ''));
  }

  /** Enters what is in the box, or the choice that the player made for it. */
  submit(chosen?: Choice): void {
    const { text } = this;
    const { choices, isSure } = this.completions;
    const choice = chosen ?? (isSure && !text.line.includes('\n') ? choices[0] : undefined);
    if (choice?.isPartial) return void (text.line = `${choice.entry} `);
    const line = chosen ? `${LABEL.exec(text.line)![0]} ${chosen.spelled}`.trim() : text.line;
    text.line = '';
    void this.#send(line, choice?.entry);
  }

  /** Enters the text that waits, or with `skips` all but its first line. */
  resume(skips = false): void {
    const lines = this.text.waiting.trimStart().split('\n');
    this.text.waiting = '';
    this.fault = undefined;
    void this.#send(lines.slice(Number(skips)).join('\n'), undefined, false);
  }

  fitsAny(entry: string): boolean {
    return this.#complete(entry).choices.length > 0;
  }

  #complete(text: string): Completions {
    return this.followed.how.completions(text, this.followed.answer!, this.describe);
  }

  #setAside(): void {
    Object.assign(this.text, { sent: '', waiting: joined(this.text.sent, this.text.waiting) });
  }

  /** A text that comes while another is on its way follows that one. */
  async #send(more: string, completion?: string, isFromBox = true): Promise<void> {
    const { text } = this;
    text.sent = joined(text.sent, more);
    if (this.isRunning || !text.sent) return;
    [this.isRunning, this.count] = [true, 0];
    this.fault = this.failure = undefined;
    try {
      await this.#enterAll(completion);
    } catch (error) {
      this.failure = error;
    }
    this.isRunning = false;
    const fitsBox = isFromBox && !text.line && !text.sent.trim().includes('\n');
    if (fitsBox) Object.assign(text, { line: text.sent.trim(), sent: '' });
    else this.#setAside();
  }

  async #enterAll(completion?: string): Promise<void> {
    const { followed, text } = this;
    while (text.sent.trim() && !followed.session.isBusy) {
      const [sent, shown, wasMending] = [text.sent, followed.answer, followed.mending];
      const { entries, names, rest, fault } = await followed.read(sent, completion);
      if (!this.#isOpen || followed.answer !== shown || followed.session.isBusy) return;
      if (!followed.isCurrent) {
        await followed.reload();
        throw new ApiError('other-tab');
      }
      // The entries and what is left of the text are stored together.
      text.sent = joined(rest, text.sent.slice(sent.length).trimStart());
      await followed.write(entries, names);
      this.count += entries.length;
      const wasInVain = completion && !entries.length;
      completion = fault && !wasInVain ? this.#completionFor(fault) : undefined;
      if (fault && !completion) return void (this.fault = fault);
      // Once an entry is mended, the table jumps to the game's end, where the rest does not belong.
      if (wasMending && entries.length) return;
    }
  }

  /** The entry that an abbreviation stands for. A card's name that fits no card is not guessed at. */
  #completionFor({ code, details, entry }: EntryFault): string | undefined {
    if (code !== 'unknown-move' || String(details.why).startsWith('unknown')) return;
    const { choices, isSure } = this.#complete(entry);
    return isSure && !choices[0].isPartial ? choices[0].entry : undefined;
  }
}
