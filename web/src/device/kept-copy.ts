/** Tells the service worker that keeps the pages from a server's, which only shows notices. */

export const keepsPages = (worker?: ServiceWorker | null) =>
  Boolean(worker?.scriptURL.endsWith('/sw.js'));

export const comesFromKeptCopy = () => keepsPages(navigator.serviceWorker?.controller);
