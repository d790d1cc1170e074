/** Keeps a study: in this browser at once, and on the server once its player has saved it. */
import { api, ApiError, request } from '../../lib/api';
import { asGuest } from '../../lib/guest';
import type { SavedBoard } from '../../lib/openapi';
import { attempt } from '../../lib/toasts.svelte';
import { saveFile } from '../starting';
import type { StudyTree } from '../types';
import { dropDraft, keepDraft } from './drafts';

const QUIET_MS = 700;

export class Keeper {
  id = $state('');
  /** Null while the study is not one of this player's on the server. */
  version = $state<number | null>(null);
  isChanged = $state(false);
  #saving: Promise<unknown> = Promise.resolve();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    id: string,
    version: number | null,
    private tree: () => StudyTree,
  ) {
    [this.id, this.version] = [id, version];
  }

  noteChange(): void {
    this.isChanged = true;
    keepDraft({ id: this.id, tree: this.tree(), version: this.version });
    clearTimeout(this.#timer);
    if (this.version !== null) this.#timer = setTimeout(() => attempt(() => this.save()), QUIET_MS);
  }

  /** One at a time, so that each knows the version that the last one made. */
  save(): Promise<unknown> {
    clearTimeout(this.#timer);
    const saved = this.#saving.then(() => this.#send());
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async #send(): Promise<void> {
    const { id, version } = this;
    if (version !== null && !this.isChanged) return;
    const tree = this.tree();
    const [path, method, body] =
      version === null
        ? ['/boards', 'POST', { tree }]
        : [`/boards/${id}`, 'PUT', { tree, version }];
    try {
      const saved = await asGuest((guest) =>
        api<SavedBoard>(path, { method, body, guest, patience: 60_000 }),
      );
      dropDraft(id);
      [this.id, this.version, this.isChanged] = [saved.id, saved.version, false];
      if (JSON.stringify(this.tree()) !== JSON.stringify(tree)) this.noteChange();
    } catch (error) {
      // Neither side's work is lost: this one can now be saved as a study of its own.
      const isGone = ['study-changed', 'study-not-found', 'not-yours'];
      if (error instanceof ApiError && isGone.includes(error.code)) {
        this.version = null;
        this.noteChange();
      }
      throw error;
    }
  }

  async download(): Promise<void> {
    const answer = await request('/boards/file', { body: { tree: this.tree() }, patience: 60_000 });
    saveFile('regalia-study.txt', await answer.text());
  }
}
