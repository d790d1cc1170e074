/** Downloads the engine's files into the browser's cache. A piece that has come is never lost. */

import type { DeviceFile } from './files';

const AT_ONCE = 3;
// A piece is about a megabyte, so this allows for a link of 0.2 megabits a second.
const STALLED_MS = 120_000;

/** Plain HTTP has no such cache, and some private windows refuse it. */
export const cacheOf = async (folder: URL): Promise<Cache | undefined> =>
  self.caches?.open(`regalia-engine ${folder.pathname}`).catch(() => undefined);

let running = 0;
const waiting: (() => void)[] = [];

/** A few pieces come at a time, so that a link that breaks has brought whole ones. */
async function inTurn<T>(work: () => Promise<T>): Promise<T> {
  if (running < AT_ONCE) running += 1;
  else await new Promise<void>((go) => waiting.push(go));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}

/** Fails if the file does not come whole. Some hosts answer a missing one with their home page. */
export async function download({ url, size }: DeviceFile): Promise<Response> {
  return inTurn(async () => {
    const response = await fetch(url, { signal: AbortSignal.timeout(STALLED_MS) });
    const bytes = await response.clone().arrayBuffer();
    if (!response.ok || bytes.byteLength !== size) throw new Error(`${url} did not come whole`);
    return response;
  });
}
