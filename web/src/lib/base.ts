/** The path that the server stands under, such as "/" or "/games/". All links are relative to it. */
export const BASE = new URL('.', document.baseURI).pathname;

/** Whether there is no server, and a worker in this browser answers the pages' requests. */
export const isOnDevice = document.querySelector('meta[name=regalia-device]') !== null;
