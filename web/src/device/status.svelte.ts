/** How the engine on this device is doing, for the pages that show it. */

export const status = $state({
  neededBytes: 0,
  loadedBytes: 0,
  /** The engine is coming over the network, and not from the cache. */
  isDownloading: false,
  isInterrupted: false,
  /** Why the engine cannot start in this browser. */
  cannotStart: undefined as string | undefined,
  /** The code of the refusal that the last write met. */
  cannotStore: undefined as 'device-full' | 'device-cannot-store' | undefined,
  isKeptOffline: false,
  hasUpdate: false,
});
