/** The worker that stands in for a server: it runs tables and study, and stores them. */

import { expose } from 'comlink';
import { Database, type Outcome, type Write } from './database';
import { holdWhileAlive, load, type Progress } from './loading';

/** What this worker asks of its page. */
export interface Page extends Progress {
  think(task: string): Promise<string>;
  stopThinking(): void;
  tell(channel: number, message: string): void;
  stored(outcome: Outcome): void;
  /** Another tab has changed the documents with these keys. */
  changedElsewhere(keys: string[]): void;
}

/** `Device` in `regalia/device/app.py`. */
let device: {
  answer(id: number, method: string, address: string, token: string, body: string): Promise<string>;
  hang_up(id: number): void;
  hear(channel: number, path: string, text: string): Promise<void>;
  close(channel: number): Promise<void>;
  note_change(): Promise<void>;
};

/** `Browser` in `regalia/device/browser.py`. */
function browserFor(page: Page, name: string) {
  const [database, otherTabs] = [new Database(name), new BroadcastChannel(name)];
  otherTabs.onmessage = async ({ data: keys }) => {
    page.changedElsewhere(keys);
    await device?.note_change();
  };
  return {
    read: (first: string, last: string) =>
      database.read(first, last).then(JSON.stringify, () => (page.stored('failed'), '')),
    async write(changes: string) {
      const writes: Write[] = JSON.parse(changes);
      const outcome = await database.write(writes);
      if (outcome === 'done') otherTabs.postMessage(writes.map(({ key }) => key));
      page.stored(outcome);
      return outcome;
    },
    think: (task: string) => page.think(task),
    stop_thinking: () => void page.stopThinking(),
    tell: (channel: number, message: string) => void page.tell(channel, message),
  };
}

const api = {
  holdWhileAlive,
  async start(folder: string, databaseName: string, page: Page) {
    const python = await load('host', folder, page);
    device = python.pyimport('regalia.device.app').Device(browserFor(page, databaseName));
  },
  answer: async (id: number, method: string, address: string, token: string, body: string) =>
    device.answer(id, method, address, token, body),
  hangUp: (id: number) => device.hang_up(id),
  hear: async (channel: number, path: string, text: string) => device.hear(channel, path, text),
  close: async (channel: number) => device.close(channel),
};

export type HostApi = typeof api;
expose(api);
