// Shows notices while no tab is open. Phones show any notification only through a service worker.

// A frozen tab never answers, and browsers let a tap open a window only for a short while.
const ANSWER_MS = 400;
const RESUBSCRIBE_TRIES = 3;
const RESUBSCRIBE_PAUSE_MS = 8000;

const inSite = (path) => new URL(path, self.registration.scope);

/** A worker has no messages and no player of its own, so `lib/push.ts` leaves them in the cache. */
async function leftByPage(name) {
  const kept = await caches.match(inSite(name));
  return (await kept?.json()) ?? {};
}

async function askAsPlayer(path, request = {}) {
  const { token } = await leftByPage('notice-device');
  return token && fetch(inSite(path), { ...request, headers: { 'Regalia-Guest': token } });
}

/** A message names only its kind, its game and its table. */
async function show({ kind, game, table }) {
  const texts = await leftByPage('notice-texts');
  const address = inSite(`t/${table}`);
  await self.registration.showNotification(texts[kind] ?? 'Regalia', {
    body: texts[game],
    lang: texts.language,
    tag: address.pathname,
    renotify: true,
    data: address.href,
    icon: 'icon-192.png',
  });
}

/** Closes the notices of tables that no longer wait for the player. Offline, they all stay. */
async function closeOutdated() {
  const titles = Object.values(await leftByPage('notice-texts'));
  const check = async (notification) => {
    // A page shows other notices too, which the server knows nothing of.
    if (!titles.includes(notification.title)) return;
    const table = notification.tag.match(/\/t\/([\w-]+)\/?$/)?.[1];
    const answer = table && (await askAsPlayer(`api/me/notices/${table}`));
    if (!answer) return;
    const isOutdated = answer.ok ? !(await answer.json()).kinds.length : answer.status === 401;
    if (isOutdated) notification.close();
  };
  await Promise.allSettled((await self.registration.getNotifications()).map(check));
}

/** A client's `url` is where its tab began, so the page is asked where it is. */
function pathOf(tab) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (answer) => resolve(answer.data);
    tab.postMessage('which-path', [port2]);
    setTimeout(resolve, ANSWER_MS);
  });
}

async function goTo(address) {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const paths = await Promise.all(tabs.map(pathOf));
  const open = tabs[paths.indexOf(new URL(address).pathname)];
  return open ? open.focus() : self.clients.openWindow(address);
}

/** Browsers replace a subscription when they like, and not all of them supply the new one. */
async function resubscribe(supplied) {
  const { key } = await leftByPage('notice-device');
  if (!key) return;
  const terms = { userVisibleOnly: true, applicationServerKey: key };
  const tell = async () => {
    const subscription = supplied ?? (await self.registration.pushManager.subscribe(terms));
    return askAsPlayer('api/me/push', { method: 'PUT', body: JSON.stringify(subscription) });
  };
  // If the server stays out of reach, the player's next visit subscribes again.
  for (let tries = 0; tries < RESUBSCRIBE_TRIES; tries++) {
    if (tries) await new Promise((resolve) => setTimeout(resolve, RESUBSCRIBE_PAUSE_MS));
    if ((await tell().catch(() => null))?.status < 500) return;
  }
}

// Where this is part of the worker that keeps the pages offline, that one says when to start.
if (self.location.pathname.endsWith('/notices.js'))
  self.addEventListener('install', () => self.skipWaiting());
// Safari withdraws the permission if a push shows nothing, so even a late notice is shown first.
self.addEventListener('push', (event) =>
  event.waitUntil(show(event.data.json()).then(closeOutdated)),
);
self.addEventListener('message', (event) => {
  if (event.data === 'close-outdated') event.waitUntil(closeOutdated());
});
self.addEventListener('pushsubscriptionchange', (event) =>
  event.waitUntil(resubscribe(event.newSubscription)),
);
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
