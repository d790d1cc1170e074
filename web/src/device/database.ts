/** The device's documents in IndexedDB. `regalia/device/browser.py` says what Python expects. */

import { openDB, type IDBPDatabase } from 'idb';

export type Outcome = 'done' | 'conflict' | 'full' | 'failed';

export interface Write {
  key: string;
  text: string | null;
  expected?: string | null;
}

const DOCUMENTS = 'documents';

export class Database {
  #opening?: Promise<IDBPDatabase>;

  constructor(private name: string) {}

  /** Safari closes a connection while its tab sleeps, so one that has failed is opened again. */
  async #use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const upgrade = (database: IDBPDatabase) => void database.createObjectStore(DOCUMENTS);
    const open = () => (this.#opening ??= openDB(this.name, 1, { upgrade }));
    try {
      return await work(await open());
    } catch (error) {
      if (isFull(error)) throw error;
      this.#opening = undefined;
      return work(await open());
    }
  }

  read(first: string, last: string): Promise<Record<string, string>> {
    return this.#use(async (database) => {
      const [{ store }, range] = [database.transaction(DOCUMENTS), IDBKeyRange.bound(first, last)];
      const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
    });
  }

  write(writes: Write[]): Promise<Outcome> {
    return this.#use((database) => writeIfUnchanged(database, writes)).catch((error) =>
      isFull(error) ? 'full' : 'failed',
    );
  }
}

const isFull = (error: unknown) => (error as DOMException | null)?.name === 'QuotaExceededError';

async function writeIfUnchanged(database: IDBPDatabase, writes: Write[]): Promise<Outcome> {
  // A strict transaction is done only once the disk has it.
  const transaction = database.transaction(DOCUMENTS, 'readwrite', { durability: 'strict' });
  const { store, done } = transaction;
  const change = async (): Promise<Outcome> => {
    const stored = await Promise.all(writes.map(({ key }) => store.get(key)));
    const isStale = ({ expected }: Write, at: number) =>
      expected !== undefined && expected !== (stored[at] ?? null);
    if (writes.some(isStale)) return 'conflict';
    const put = async ({ key, text }: Write) =>
      text === null ? store.delete(key) : store.put(text, key);
    await Promise.all(writes.map(put)).catch((error) => {
      // A request that is refused before it starts would leave the others to be stored alone.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return 'done';
  };
  const [outcome] = await Promise.allSettled([change(), done]);
  // The transaction's own error names the cause, where its requests say only that it was aborted.
  if (transaction.error) throw transaction.error;
  if (outcome.status === 'rejected') throw outcome.reason;
  await done;
  return outcome.value;
}
