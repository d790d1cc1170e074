/** Notices that arrive with the tab closed. */

/* eslint-disable baseline/use-baseline -- `canNotify` guards all of it, and callers expect failure */
import { server, serverInfo } from './api';
import { fromBase64Url, toBase64Url } from './base64';
import { asGuest, knownGuest } from './guest';
import { language, t } from './i18n.svelte';
import { noticesWorker } from './notices-worker';
import type { PushSubscription } from './openapi';

type AsPlayer = (call: (token?: string) => Promise<unknown>) => Promise<unknown>;

/** The service worker can read neither the messages nor the store, and finds this in the cache. */
async function leaveForWorker(name: string, data: object): Promise<void> {
  await (await caches.open('notices')).put(name, new Response(JSON.stringify(data)));
}

async function leaveTexts(): Promise<void> {
  const { games } = await serverInfo();
  const texts = {
    language: language(),
    turn: t('your-turn'),
    clock: t('notice-clock'),
    invitation: t('notice-invitation'),
    declined: t('notice-declined'),
    ...Object.fromEntries(games.map(({ name }) => [name, t(`game-${name}`)])),
  };
  await leaveForWorker('notice-texts', texts);
}

/**
 * Subscribes to Web Push. It is safe to repeat, which matters since a browser may change its
 * endpoint at any time.
 */
export async function subscribe(asPlayer: AsPlayer = asGuest): Promise<void> {
  const [{ pushManager }, { key }] = await Promise.all([
    noticesWorker(),
    server.get('/api/push'),
    leaveTexts(),
  ]);
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  if (oldKey && toBase64Url(oldKey) !== key) await old.unsubscribe();
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: fromBase64Url(key),
  });
  const body = subscription.toJSON() as PushSubscription;
  await asPlayer(async (token) => {
    await server.put('/api/me/push', { body, guest: token });
    await leaveForWorker('notice-device', { token, key });
  });
}

export async function unsubscribe(): Promise<void> {
  if ('caches' in window) await leaveForWorker('notice-device', {});
  const guest = knownGuest()?.token;
  if (guest) await server.delete('/api/me/push', { guest });
}
