/** Starts Python inside a worker, and keeps the page told of the download. */

import { cacheOf, download } from './downloads';
import { LIST, type DeviceFile } from './files';
import { filesOf, startPython, type Python, type Role } from './python';

const RETRY_MS = 2000;

/** What a worker tells its page while it starts. */
export interface Progress {
  /** The size of all that the device needs. `version` differs whenever any of the files do. */
  needs(bytes: number, version: string): void;
  has(name: string, bytes: number): void;
  /** A file is not in the cache. If it is interrupted, it will be tried again. */
  downloads(isInterrupted: boolean): void;
}

async function untilItComes<T>(get: () => Promise<T>, progress: Progress): Promise<T> {
  for (;;) {
    try {
      return await get();
    } catch {
      progress.downloads(true);
      await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }
}

/** Reads the list of the engine's files, and tells the page what is in it. */
async function readList(folder: URL, progress: Progress) {
  const list = await (await fetch(new URL(LIST, folder), { cache: 'no-cache' })).text();
  const files = await filesOf('thinker', folder, async () => new Response(list));
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  progress.needs(bytes, files.map(({ url }) => url.href).join());
  return { list, files };
}

export async function load(role: Role, address: string, progress: Progress): Promise<Python> {
  const folder = new URL(address);
  const [{ list, files }, cache] = await Promise.all([
    untilItComes(() => readList(folder, progress), progress),
    cacheOf(folder),
  ]);
  // A file is gone for good if a new version has been published, which only the list can show.
  const get = (file: DeviceFile) =>
    download(file).catch((error) => readList(folder, progress).then(() => Promise.reject(error)));

  return startPython(role, folder, async (url) => {
    const file = files.find((one) => one.url.href === url.href);
    if (!file) return new Response(list);
    let response = await cache?.match(url);
    if (!response) {
      progress.downloads(false);
      response = await untilItComes(() => get(file), progress);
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
