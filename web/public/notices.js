// Phones show notifications only through a service worker. This one caches nothing.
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
