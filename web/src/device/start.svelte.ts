/** Brings the device's engine to the pages: in a server's place, or beside it. */

import { mount } from 'svelte';
import { isOnDevice } from '../lib/base';
import { kindOf, route } from '../lib/router.svelte';
import { network, useCarrier } from '../lib/transport';
import { device, isReady, start } from './engine';
import EngineNotices from './EngineNotices.svelte';
import './installing.svelte';
import { holdUpdates, keepOffline, tellOfUpdate } from './offline';

/** The server analyses only until the device's engine has started, or if that fails. */
async function analyseOnDevice(request: Request): Promise<Response> {
  if (!new URL(request.url).pathname.endsWith('/api/analysis')) return network.send(request);
  if (isReady()) return device.send(request.clone()).catch(() => network.send(request));
  void start();
  return network.send(request);
}

export function startDevice(): void {
  useCarrier(isOnDevice ? device : { ...network, send: analyseOnDevice });
  mount(EngineNotices, { target: document.body });
  $effect.root(() => {
    const showsGame = $derived(['table', 'study'].includes(kindOf(route.path) ?? ''));
    $effect(() => (showsGame ? holdUpdates() : undefined));
  });
  tellOfUpdate();
  // The engine downloads first, with its progress on show. The service worker then adds the rest.
  if (isOnDevice) void start().then(keepOffline);
  else keepOffline();
}
