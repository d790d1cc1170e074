/** Keeps a study: in this browser at once, and on the server once its player has asked for that. */
import { ApiError, hasCode, newKey } from '../../lib/api';
import { asPlayer, asVisitor } from '../../lib/guest';
import type { Board } from '../../lib/openapi';
import { isPassing, patience } from '../asking';
import { drafts, NEW, type Draft } from './drafts';
import { BLANK, digestOf, merge, outlineOf, type Outline } from './outline';
import { Study } from './tree.svelte';

const QUIET_MS = 700;
const LONGEST_WAIT_MS = 30_000;
const MOST_SENT = 50;
// No study has this version, so a change to it is refused, and then joined with the server's.
const UNKNOWN_VERSION = 0;

const fetchBoard = (study_id: string) =>
  asVisitor.get('/api/boards/{study_id}', { path: { study_id }, patience });

export class Keeper {
  readonly study: Study;
  id = $state('');
  /** Null while the study is not one of this player's on the server. */
  version = $state<number | null>(null);
  /** Whether it holds anything that the server does not. */
  isChanged = $state(false);
  /** Why the last save failed. If that may pass, it is tried again until it succeeds. */
  failure = $state.raw<unknown>();
  /** Called when changes from elsewhere have been taken in. */
  onmerge = () => {};
  #base: Outline = BLANK;
  #sent: string[] = [];
  #key?: string;
  /** The draft as this keeper last read or wrote it. */
  #stored: { revision?: string; outline: Outline; isOwn?: boolean };
  #failures = 0;
  #isClosed = false;
  #saving: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;

  /** The server's study, with any changes that this browser holds on top of it. */
  static async open(id: string): Promise<Keeper> {
    const isNew = id.startsWith(NEW);
    const hasDraft = () => drafts.at(id).read() !== undefined;
    if (isNew && !hasDraft()) throw new ApiError('draft-elsewhere');
    const kept = isNew
      ? undefined
      : await fetchBoard(id).catch((error) => {
          if (!hasDraft() || !hasCode(error, 'study-not-found')) throw error;
        });
    const draft = drafts.at(id).read();
    const keeper = new Keeper(id, draft ?? kept!);
    if (kept) keeper.#takeIn(kept);
    else [keeper.version, keeper.#base] = [null, BLANK];
    keeper.isChanged = !kept;
    if (draft && !draft.isUntouched) keeper.noteChange();
    return keeper;
  }

  private constructor(id: string, draft: Draft) {
    this.id = id;
    this.study = new Study(draft.tree);
    this.#stored = this.#adopt(draft, outlineOf(this.study));
  }

  noteChange(): void {
    this.#store();
    if (this.isChanged || this.#key) this.#saveIn(QUIET_MS);
    else this.failure = undefined;
  }

  /** Makes it a study of the player's, if it is none yet, and sends the server what it lacks. */
  keep(): Promise<void> {
    const isFirstTry = this.version === null && !this.#key;
    if (isFirstTry) this.#key = newKey();
    this.#store();
    return this.#save(isFirstTry);
  }

  discard(): void {
    clearTimeout(this.#timer);
    this.#key = undefined;
    drafts.at(this.id).remove();
  }

  /** The player has left the board. Saving goes on, unless they discard the changes elsewhere. */
  close(): void {
    this.#isClosed = true;
  }

  /** Follows what other tabs do to the study. Gives the function that stops this. */
  followOtherTabs(): () => void {
    return drafts.at(this.id).onChangeInOtherTab((draft) => {
      if (draft) {
        this.#catchUp(draft);
        // That tab may close before it has saved.
        this.#saveIn(LONGEST_WAIT_MS);
      } else if (!this.#stored.isOwn && !this.id.startsWith(NEW)) {
        // If this fails, the next change is joined with the server's version all the same.
        this.#startAfresh().catch(() => {});
      }
    });
  }

  /** Takes the server's version, after another tab has saved or discarded its changes. */
  async #startAfresh(): Promise<void> {
    const stored = this.#stored;
    const kept = await fetchBoard(this.id);
    if (stored !== this.#stored) return;
    [this.#base, this.#sent, this.#key, this.version] = [stored.outline, [], undefined, null];
    this.#takeIn(kept);
    [this.#stored, this.isChanged] = [{ outline: this.#base }, false];
  }

  #adopt({ version, base = BLANK, sent = [], key, revision }: Draft, outline: Outline) {
    [this.version, this.#base, this.#sent, this.#key] = [version, base, sent, key];
    return { revision, outline };
  }

  #catchUp(draft: Draft): void {
    const theirs = new Study(draft.tree);
    const outline = outlineOf(theirs);
    merge(this.study, theirs, this.#stored.outline);
    this.#stored = this.#adopt(draft, outline);
    this.isChanged = true;
    this.onmerge();
  }

  /** Joins the server's version with this one, unless it is one that this browser has had. */
  #takeIn({ tree, version }: Board): void {
    const theirs = new Study(tree);
    const outline = outlineOf(theirs);
    const isKnown = version !== null && version === this.version;
    if (!isKnown && !this.#sent.includes(digestOf(outline))) merge(this.study, theirs, this.#base);
    [this.#base, this.version] = [outline, version];
    // While the version is the known one, what was sent may still arrive.
    if (version !== null && !isKnown) [this.#sent, this.#key] = [[], undefined];
    this.onmerge();
  }

  #store(): void {
    const slot = drafts.at(this.id);
    const found = slot.read();
    if (found && found.revision !== this.#stored.revision) this.#catchUp(found);
    const outline = outlineOf(this.study);
    // What was sent may have arrived, and must then be taken back there too.
    this.isChanged = this.#sent.length > 0 || digestOf(outline) !== digestOf(this.#base);
    if (!this.isChanged && !this.#key) {
      this.#stored = { outline };
      return slot.remove();
    }
    this.#stored = { outline, revision: newKey(), isOwn: true };
    slot.write({
      tree: this.study.tree(),
      version: this.version,
      base: this.#base,
      sent: this.#sent,
      key: this.#key,
      revision: this.#stored.revision,
      changedAt: Date.now(),
    });
  }

  #saveIn(delay: number): void {
    clearTimeout(this.#timer);
    // `failure` tells the page of an error.
    this.#timer = setTimeout(() => this.#save().catch(() => {}), delay);
  }

  /**
   * Saves to the server. Saves run one at a time, so that each knows the version that the last one
   * made.
   */
  #save(isFirstTry = false): Promise<void> {
    clearTimeout(this.#timer);
    const saved = this.#saving.then(async () => {
      if (this.#isClosed && !drafts.at(this.id).read()) return;
      try {
        await (this.version === null ? this.#create(isFirstTry) : this.#update());
        [this.failure, this.#failures] = [undefined, 0];
      } catch (error) {
        this.#noteFailure(error, isFirstTry);
        throw error;
      }
    });
    this.#saving = saved.catch(() => {});
    return saved;
  }

  #noteFailure(error: unknown, isFirstTry: boolean): void {
    this.failure = error;
    if (isPassing(error))
      return this.#saveIn(Math.min(LONGEST_WAIT_MS, 1000 * 2 ** this.#failures++));
    // The work stays in this browser, and can be kept as a new study.
    const isGone = hasCode(error, 'study-not-found', 'not-yours');
    if (isGone) [this.version, this.#base] = [null, BLANK];
    if (isGone || isFirstTry) [this.#sent, this.#key] = [[], undefined];
    this.#store();
  }

  /**
   * Returns the tree to send. Its digest is stored first, so that it is recognised if the answer is
   * lost.
   */
  #send() {
    const [tree, outline] = [this.study.tree(), outlineOf(this.study)];
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it only drops a repeat
    this.#sent = [...new Set([...this.#sent, digestOf(outline)])].slice(-MOST_SENT);
    this.#store();
    return { tree, outline };
  }

  #noteSaved(version: number, outline: Outline): void {
    this.#store();
    [this.version, this.#base, this.#sent] = [version, outline, []];
    this.noteChange();
  }

  async #create(isFirstTry: boolean): Promise<void> {
    const key = this.#key;
    if (!key) return;
    const { tree, outline } = this.#send();
    const saved = await asPlayer.post('/api/boards', { body: { tree, key }, patience });
    const earlier = drafts.at(this.id);
    [this.id, this.version, this.#base, this.#key] = [saved.id, UNKNOWN_VERSION, BLANK, undefined];
    earlier.remove();
    if (isFirstTry) return this.#noteSaved(saved.version, outline);
    // The study may be what an earlier try sent.
    await this.#update();
  }

  async #update(): Promise<void> {
    while (this.isChanged && this.version !== null) {
      const { tree, outline } = this.#send();
      const call = { path: { study_id: this.id }, body: { tree, version: this.version }, patience };
      try {
        return this.#noteSaved(
          (await asPlayer.put('/api/boards/{study_id}', call)).version,
          outline,
        );
      } catch (error) {
        if (!hasCode(error, 'study-changed')) throw error;
      }
      this.#takeIn(await fetchBoard(this.id));
      this.#store();
    }
  }
}
