/** Carries the pages' requests to the workers that run Regalia on this device. */

import { proxy } from 'comlink';
import { BASE, isOnDevice } from '../lib/base';
import { t } from '../lib/i18n.svelte';
import { route } from '../lib/router.svelte';
import { showToast } from '../lib/toasts.svelte';
import { network, type Carrier, type ChannelListener } from '../lib/transport';
import { reloadIfOutdated } from '../lib/upgrade';
import type { HostApi, Page } from './host.worker';
import type { Progress } from './loading';
import { status } from './status.svelte';
import { Supervisor, type Stop } from './supervisor';
import type { ThinkerApi } from './thinker.worker';

const FOLDER = new URL(`${BASE}engine/`, location.origin).href;

const loaded = new Set<string>();
const listeners = new Map<number, ChannelListener<never>>();
let lastId = 0;
let engineVersion: string | undefined;
let hasAskedToKeep = false;
let tableOpenElsewhere = '';

const progress: Progress = {
  needs(bytes, version) {
    status.neededBytes = bytes;
    // A new engine has been published. Both workers must run the same one, so both start again.
    if (version !== (engineVersion ??= version)) location.reload();
  },
  has(name, bytes) {
    if (!loaded.has(name)) status.loadedBytes += bytes;
    loaded.add(name);
    status.isInterrupted = false;
    status.isDownloading &&= status.loadedBytes < status.neededBytes;
  },
  downloads(isInterrupted) {
    status.isDownloading = true;
    status.isInterrupted ||= isInterrupted;
    // The site may have been replaced since this page was loaded, and the old files be gone.
    if (isInterrupted) void reloadIfOutdated();
  },
};

function noteStop(cause: unknown, stop: Stop): void {
  console.warn('a worker stopped:', cause);
  if (stop === 'given-up') status.cannotStart = String(cause).slice(-300);
  if (stop === 'crashed' && isOnDevice) showToast(t('device-restarted'), true);
}

const thinker = new Supervisor<ThinkerApi>({
  make: () => new Worker(new URL('./thinker.worker.ts', import.meta.url), { type: 'module' }),
  start: (api) => api.start(FOLDER, proxy(progress)),
  onstop: noteStop,
});

const page: Page = {
  ...progress,
  think: (task) => thinker.call((api) => api.answer(task)).catch(() => ''),
  stopThinking: () => void thinker.call((api) => api.giveUp()).catch(() => {}),
  tell: (channel, message) => listeners.get(channel)?.heard(JSON.parse(message) as never),
  stored(outcome) {
    if (outcome === 'conflict') return;
    const refusals = {
      done: undefined,
      full: 'device-full',
      failed: 'device-cannot-store',
    } as const;
    status.cannotStore = refusals[outcome];
    // Otherwise the browser may clear the store when the device is short of space.
    if (!hasAskedToKeep) void navigator.storage?.persist?.();
    hasAskedToKeep = true;
  },
  changedElsewhere(keys) {
    const table = route.path.match(/^t\/(\w+)$/)?.[1];
    if (!table || table === tableOpenElsewhere || !keys.includes(`log/${table}`)) return;
    tableOpenElsewhere = table;
    showToast(t('device-other-tab'));
  },
};

const host = new Supervisor<HostApi>({
  make: () => new Worker(new URL('./host.worker.ts', import.meta.url), { type: 'module' }),
  start: (api) => api.start(FOLDER, `regalia ${BASE}`, proxy(page)),
  onstop(cause, stop) {
    noteStop(cause, stop);
    // Each table's link then connects again, and sends the move that it had not heard back about.
    const open = [...listeners.values()];
    listeners.clear();
    for (const listener of open) listener.closed();
  },
});

export const isReady = () => host.isReady && thinker.isReady;

/** Starts the host first, since a table can be shown and played before any bot has to think. */
export async function start(): Promise<void> {
  await host.wake();
  await thinker.wake();
}

async function send(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const address = `/${pathname.slice(BASE.length)}${search}`;
  // The site's build has written this answer down, so the home page and the rules wait for nothing.
  if (address === '/api/games') return network.send(new Request(`${FOLDER}games.json`));
  const token = request.headers.get('authorization')?.replace('Bearer ', '') ?? '';
  const [id, body, { signal }] = [++lastId, await request.text(), request];
  const answer = await host.call(async (api) => {
    if (signal.aborted) return '';
    signal.addEventListener('abort', () => void api.hangUp(id));
    return api.answer(id, request.method, address, token, body);
  });
  if (signal.aborted) throw signal.reason;
  const [code, type] = answer.split(' ', 2);
  const content = answer.slice(code.length + type.length + 2);
  return new Response(content, { status: Number(code), headers: { 'content-type': type } });
}

export const device: Carrier = {
  send,
  openChannel(path, listener) {
    const id = ++lastId;
    let isOpen = false;
    const quietly = (use: Parameters<typeof host.call>[0]) => void host.call(use).catch(() => {});
    listeners.set(id, listener);
    quietly(async () => {
      isOpen = listeners.has(id);
      if (isOpen) listener.opened();
    });
    return {
      send(message) {
        if (isOpen) quietly((api) => api.hear(id, `/${path}`, JSON.stringify(message)));
      },
      close() {
        if (listeners.delete(id) && isOpen) quietly((api) => api.close(id));
        isOpen = false;
      },
    };
  },
};
