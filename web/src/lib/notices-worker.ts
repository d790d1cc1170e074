/** The service worker that shows a server's notices. */

import { hasEngine } from './base';

/**
 * `sw.js` shows notices too, but starts only once it has the whole engine, and holds up any other
 * registration meanwhile. So the small `notices.js` comes first, and `sw.js` replaces it later.
 */
export async function noticesWorker(): Promise<ServiceWorkerRegistration> {
  const { serviceWorker } = navigator;
  if (!hasEngine || !(await serviceWorker.getRegistration()))
    await serviceWorker.register('notices.js');
  return serviceWorker.ready;
}
