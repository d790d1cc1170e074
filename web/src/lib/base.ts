/** The path that the server stands under, such as "/" or "/games/". All links are relative to it. */
export const BASE = new URL('.', document.baseURI).pathname;
