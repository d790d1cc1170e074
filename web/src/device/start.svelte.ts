/** Brings the device's engine to the pages: in a server's place, or beside it. */

import { mount } from 'svelte';
import { isOnDevice } from '../lib/base';
import { knownGuest, refreshName } from '../lib/guest';
import { kindOf, route } from '../lib/router.svelte';
import { hasUnwritten } from '../lib/store';
import { network, useCarrier } from '../lib/transport';
import { device, isReady, start } from './engine';
import EngineNotices from './EngineNotices.svelte';
import './installing.svelte';
import { holdUpdates, keepOffline, tellOfUpdate } from './offline';
import { status } from './status.svelte';

// The engine starts while the page's messages are still loading.
const started = isOnDevice ? start() : Promise.resolve();

/** The server analyses only until the device's engine has started, or if that fails. */
async function analyseOnDevice(request: Request): Promise<Response> {
  if (!new URL(request.url).pathname.endsWith('/api/analysis')) return network.send(request);
  // After the server's upgrade, the engine that is kept here is older than these pages.
  if (status.hasUpdate) return network.send(request);
  if (!isReady()) void start();
  const answer = isReady() ? await device.send(request.clone()).catch(() => undefined) : undefined;
  return answer?.ok ? answer : network.send(request);
}

export function startDevice(): void {
  useCarrier(isOnDevice ? device : { ...network, send: analyseOnDevice });
  mount(EngineNotices, { target: document.body });
  $effect.root(() => {
    const showsGame = $derived(['table', 'study'].includes(kindOf(route.path) ?? ''));
    // A new version reloads the page, which would lose what only memory has.
    const isBusy = $derived(showsGame || hasUnwritten());
    $effect(() => (isBusy ? holdUpdates() : undefined));
  });
  tellOfUpdate();
  // The engine downloads first, with its progress on show. The service worker then adds the rest.
  void started.then(keepOffline);
  // The games are in another store than the player's token, and may have outlasted it.
  if (isOnDevice && !knownGuest()) refreshName().catch(() => {});
}
