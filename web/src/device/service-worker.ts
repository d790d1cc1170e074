/** Keeps the pages and the engine for use with no network. `web/site.js` builds it. */

import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { cacheOf, download } from './downloads';

declare const BUILD: {
  pages: { url: string; revision: string | null }[];
  engine: { name: string; size: number }[];
  /** A server's own pages are at index.html, and those that need no server at device.html. */
  hasServer: boolean;
};

/** TypeScript cannot load a service worker's types beside a page's, so this names what is used. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  importScripts(address: string): void;
  addEventListener(
    type: string,
    listener: (event: { data?: unknown; waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const SERVER_PATIENCE_MS = 5000;

const { pages, engine, hasServer } = BUILD;
const site = new URL(self.registration.scope);
const folder = new URL('engine/', site);
const files = engine.map(({ name, size }) => ({ url: new URL(name, folder), size }));
const isEngine = (address: string) => files.some(({ url }) => url.href === address);

async function keepEngine(): Promise<void> {
  const cache = (await cacheOf(folder))!;
  const keep = async (file: (typeof files)[number]) =>
    (await cache.match(file.url)) ?? cache.put(file.url, await download(file));
  await Promise.all(files.map(keep));
}

async function dropOldEngine(): Promise<void> {
  const cache = (await cacheOf(folder))!;
  for (const request of await cache.keys()) if (!isEngine(request.url)) await cache.delete(request);
}

const kept = async (name: string) => (await matchPrecache(name)) ?? fetch(new URL(name, site));

/** The server's own page comes first, so that it is never older than the server. */
async function serversPage(request: Request): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, SERVER_PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  // A proxy answers with an error of its own while the server is down.
  return response && response.status < 500 ? response : kept('index.html');
}

registerRoute(
  new NavigationRoute(async ({ request, url }) => {
    const path = url.pathname.slice(site.pathname.length);
    if (hasServer && path === 'device.html') return kept(path);
    if (!hasServer && ['', 'index.html'].includes(path)) return kept('index.html');
    // Other sites may stand below this one on a static host.
    return hasServer && !/^(api|engine)\//.test(path) ? serversPage(request) : fetch(request);
  }),
);
registerRoute(
  ({ url }) => isEngine(url.href),
  async ({ request }) => (await (await cacheOf(folder))?.match(request.url)) ?? fetch(request),
);
precacheAndRoute(pages);

self.addEventListener('install', (event) => event.waitUntil(keepEngine()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldEngine().then(() => self.clients.claim())),
);
self.addEventListener('message', ({ data }) => data === 'start' && self.skipWaiting());
// A site has one service worker, so this one also shows the server's notices.
if (hasServer) self.importScripts('notices.js');
