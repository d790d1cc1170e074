// Shows notices while no tab is open. Phones show any notification only through a service worker.

/** A message names only its kind, its game and its table. The page has left the words here. */
async function show({ kind, game, table }) {
  const kept = await caches.match(new URL('notice-texts', self.registration.scope));
  const texts = (await kept?.json()) ?? {};
  const address = new URL(`t/${table}`, self.registration.scope);
  await self.registration.showNotification(texts[kind] ?? 'Regalia', {
    body: texts[game],
    lang: texts.language,
    tag: address.pathname,
    renotify: true,
    data: address.href,
    icon: 'icon-192.png',
  });
}

self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  const address = event.notification.data;
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((windows) => {
      const open = windows.find((window) => window.url === address);
      return open ? open.focus() : self.clients.openWindow(address);
    }),
  );
});
