/** The worker in which bots, reviews and analysis think. */

import { expose } from 'comlink';
import { holdWhileAlive, load, type Progress } from './loading';

/** `regalia/device/thinker.py`. */
let thinker: { answer(task: string): Promise<string>; give_up(): void };

const api = {
  holdWhileAlive,
  async start(folder: string, progress: Progress) {
    const python = await load('thinker', folder, progress);
    // The first bot to move then does not wait for these.
    python.pyimport('regalia.host.bots');
    thinker = python.pyimport('regalia.device.thinker');
  },
  answer: async (task: string) => thinker.answer(task),
  giveUp: () => thinker.give_up(),
};

export type ThinkerApi = typeof api;
expose(api);
