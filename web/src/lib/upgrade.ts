/** A tab that was opened before the server's upgrade cannot load the rest of its own files. */

import { BASE, isOnDevice } from './base';
import { network } from './transport';

/** Reloads only if the server has other pages than these, so it cannot go round in circles. */
export async function reloadIfOutdated(): Promise<void> {
  // The script's name holds a hash that changes with any of the pages' files.
  const script = document.querySelector('script[type=module]')?.getAttribute('src');
  if (!script) return;
  try {
    // Only a query gets past the service worker's copy. With no server, a reload opens that copy.
    const home = location.origin + BASE + (isOnDevice ? '' : '?newest');
    const answer = await network.send(new Request(home, { cache: 'no-store' }));
    const page = await answer.text();
    const isOurs = answer.ok && page.includes('<title>Regalia</title>');
    if (isOurs && !page.includes(script)) location.reload();
  } catch {
    // The page that needed the server says that it cannot be reached.
  }
}
