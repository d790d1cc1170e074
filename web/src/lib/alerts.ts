/** Tells a player that it is their turn. Plain HTTP has no notifications; the rest still works. */

/* eslint-disable baseline/use-baseline -- `canNotify` guards all of it */
import { untrack } from 'svelte';
import { isOnDevice } from './base';
import { asKnownGuest, knownGuest } from './guest';
import { language, t } from './i18n.svelte';
import { preferences } from './preferences.svelte';
import { playSound } from './sounds';
import { showToast } from './toasts.svelte';

export const canNotify =
  !isOnDevice && isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

const CHECK_NOTICES_MS = 10_000;

/** A move on another device, or a withdrawn invitation, outdates a notice that is on show. */
async function closeOutdatedNotices(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  if ((await worker?.getNotifications())?.length) worker?.active?.postMessage('close-outdated');
}

function serveWorker(): void {
  // The worker asks which page this is, so that a tapped notice finds the tab with its table.
  navigator.serviceWorker.onmessage = ({ data, ports }) => {
    if (data === 'which-path') ports[0].postMessage(location.pathname);
  };
  const check = () => void closeOutdatedNotices().catch(() => {});
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_NOTICES_MS);
  check();
}

if (canNotify) serveWorker();

export async function startNotices(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    preferences.notify = false;
    return showToast(t('notify-blocked'), true);
  }
  // Some browsers have no push service. An open tab can still notify.
  await (await import('./push')).subscribe().catch(() => showToast(t('notify-tab-only')));
}

export const stopNotices = async () => (await import('./push')).unsubscribe();

let renewedFor = '';

/** Renews the push subscription: once a visit, and again for another player or language. */
export async function renewNotices(): Promise<void> {
  const [token, tag] = [knownGuest()?.token, language()];
  const isWanted =
    canNotify && untrack(() => preferences.notify) && Notification.permission === 'granted';
  if (!token || !isWanted || renewedFor === token + tag) return;
  renewedFor = token + tag;
  await (await import('./push')).subscribe(asKnownGuest).catch(() => {});
}

export async function alertPlayer(title: string, body: string): Promise<void> {
  playSound('turn');
  if (!canNotify || !preferences.notify || !document.hidden) return;
  if (Notification.permission !== 'granted') return;
  const worker = await navigator.serviceWorker.getRegistration();
  const details = { body, tag: location.pathname, data: location.href, icon: 'icon-192.png' };
  // Without `renotify`, a notice that replaces one with the same tag arrives in silence.
  await worker?.showNotification(title, { ...details, renotify: true } as NotificationOptions);
}
