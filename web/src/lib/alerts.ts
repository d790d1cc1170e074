/** Tells a player that it is their turn. Plain HTTP has no notifications; the rest still works. */

/* eslint-disable baseline/use-baseline -- `canNotify` guards all of it */
import { preferences } from './preferences.svelte';
import { playSound } from './sounds';

export const canNotify =
  isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

export async function askToNotify(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await navigator.serviceWorker.register('notices.js');
  return true;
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
