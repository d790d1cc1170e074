/** The path that the server stands under, such as "/" or "/games/". All links are relative to it. */
export const BASE = new URL('.', document.baseURI).pathname;

/** Whether there is no server, and a worker in this browser answers the pages' requests. */
export const isOnDevice = document.querySelector('meta[name=regalia-device]') !== null;
/** Whether these pages have no server in use, but stand on one and can lead back to it. */
export const isBesideServer = isOnDevice && location.pathname.endsWith('/device.html');
/** Whether the engine that runs in a browser is there. A server says so if it has that build. */
export const hasEngine = isOnDevice || document.querySelector('meta[name=regalia-engine]') !== null;
