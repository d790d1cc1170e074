/** Starts Python inside a worker, and keeps the page told of the download. */

import { cacheOf, download } from './downloads';
import { filesOf, startPython, type Python, type Role } from './python';

const RETRY_MS = 2000;

/** What a worker tells its page while it starts. */
export interface Progress {
  /** The size of all that the device needs. */
  needs(bytes: number): void;
  has(name: string, bytes: number): void;
  /** A file is not in the cache. If it is interrupted, it will be tried again. */
  downloads(isInterrupted: boolean): void;
}

async function untilItComes(get: () => Promise<Response>, progress: Progress): Promise<Response> {
  for (;;) {
    try {
      return await get();
    } catch {
      progress.downloads(true);
      await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }
}

export async function load(role: Role, address: string, progress: Progress): Promise<Python> {
  const folder = new URL(address);
  const getList = async (url: URL) => new Response(JSON.stringify(await (await fetch(url)).json()));
  const readList = (url: URL) => untilItComes(() => getList(url), progress);
  const [files, cache] = await Promise.all([filesOf('thinker', folder, readList), cacheOf(folder)]);
  progress.needs(files.reduce((sum, { size }) => sum + size, 0));

  return startPython(role, folder, async (url) => {
    const file = files.find((one) => one.url.href === url.href);
    if (!file) return readList(url);
    let response = await cache?.match(url);
    if (!response) {
      progress.downloads(false);
      response = await untilItComes(() => download(file), progress);
      // A device that is too full to keep the engine can still run it.
      await cache?.put(url, response.clone()).catch(() => {});
    }
    progress.has(url.href, file.size);
    return response;
  });
}

/** Holds a lock for as long as this worker lives, so that its page notices if it dies. */
export function holdWhileAlive(name: string): Promise<void> {
  return new Promise((isHeld) => {
    if (!navigator.locks) return isHeld();
    void navigator.locks.request(name, () => (isHeld(), new Promise(() => {})));
  });
}
