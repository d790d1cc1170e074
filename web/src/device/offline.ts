/** Has the service worker keep the pages and the engine, and starts a new version between games. */

import { BASE, isOnDevice } from '../lib/base';
import { t } from '../lib/i18n.svelte';
import { noticesWorker } from '../lib/notices-worker';
import { Slot } from '../lib/store';
import { showToast } from '../lib/toasts.svelte';
import { comesFromKeptCopy, keepsPages } from './kept-copy';
import { status } from './status.svelte';

const GAME_LOCK = `regalia-game ${BASE}`;
const RETRY_MS = 5000;
const LOOK_FOR_PAUSE_MS = 1000;
const LOOK_FOR_UPDATE_MS = 3_600_000;

const wasUpdated = new Slot<boolean>('updated');
const followed = new WeakSet<ServiceWorker>();
let failedDownloads = 0;

export const canWorkOffline = isSecureContext && 'serviceWorker' in navigator;

/** Holds off a new version, in every tab, until the function that it returns is called. */
export function holdUpdates(): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  void navigator.locks?.request(GAME_LOCK, { mode: 'shared' }, () => released);
  return release;
}

/** The old version's files go when the new one starts, so no tab may be in a game then. */
function startWhenNoGameIsShown(update: ServiceWorker): void {
  status.hasUpdate = true;
  void navigator.locks.request(GAME_LOCK, { ifAvailable: true }, (lock) => {
    if (update.state !== 'installed') return;
    if (lock) update.postMessage('start');
    else setTimeout(() => startWhenNoGameIsShown(update), LOOK_FOR_PAUSE_MS);
  });
}

function follow(registration: ServiceWorkerRegistration, worker: ServiceWorker | null): void {
  if (!worker || followed.has(worker)) return;
  followed.add(worker);
  const look = () => {
    if (worker.state === 'installed') {
      if (keepsPages(registration.active)) startWhenNoGameIsShown(worker);
      else worker.postMessage('start');
    }
    if (worker.state === 'activated') status.isKeptOffline ||= keepsPages(worker);
    // Its download broke. What has come is in the cache, so the next try goes on from there.
    const hasFailed = worker.state === 'redundant' && !registration.waiting && !hasStarted;
    // On a full device it fails every time, so the tries grow rarer.
    if (hasFailed)
      setTimeout(register, Math.min(RETRY_MS * 2 ** failedDownloads++, LOOK_FOR_UPDATE_MS));
    hasStarted ||= worker.state.startsWith('activat');
  };
  let hasStarted = false;
  worker.addEventListener('statechange', look);
  look();
}

async function register(): Promise<void> {
  try {
    if (!isOnDevice) await noticesWorker();
    const registration = await navigator.serviceWorker.register('sw.js');
    registration.onupdatefound = () => follow(registration, registration.installing);
    for (const stage of ['installing', 'waiting', 'active'] as const)
      follow(registration, registration[stage]);
    await registration.update();
  } catch {
    // There is no network now, or this browser allows no service worker.
  }
}

export function keepOffline(): void {
  if (!canWorkOffline) return;
  let isKept = comesFromKeptCopy();
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // A server's pages come from the server, so they are as new as it is already.
    if (isKept && isOnDevice) {
      wasUpdated.write(true);
      location.reload();
    }
    isKept = true;
  });
  void register();
  addEventListener('online', register);
  document.addEventListener('visibilitychange', () => document.hidden || register());
  setInterval(register, LOOK_FOR_UPDATE_MS);
}

export function tellOfUpdate(): void {
  if (!wasUpdated.read()) return;
  wasUpdated.remove();
  showToast(t('device-updated'));
}
