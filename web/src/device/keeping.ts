/** Gets the player's data out of the device, and into it. */

import { ApiError } from '../lib/api';
import { saveFile } from '../lib/download';
import { packGames } from '../lib/games-link';
import { asPlayer, refreshName } from '../lib/guest';
import type { PlayedGame } from '../lib/openapi';
import { exportedValues, mergeValues } from './page-data';

interface PostRoute<Body, Answer> {
  get?: never;
  put?: never;
  patch?: never;
  delete?: never;
  post: {
    parameters: object;
    requestBody: { content: { 'application/json': Body } };
    responses: { 200: { content: Answer } };
  };
}
type Json<Data> = { 'application/json': Data };
type Added = { games: number; studies: number; damaged: number };
type Values = Record<string, string>;

// These routes are the device's own, so the server's description lacks them.
declare module '../lib/openapi' {
  interface paths {
    '/api/device/export': PostRoute<{ pages: Values }, { 'text/plain': string }>;
    '/api/device/import': PostRoute<{ file: string }, Json<{ pages: Values } & Added>>;
    '/api/device/played': PostRoute<{ ids: string[] }, Json<{ games: PlayedGame[] }>>;
  }
}

const MOST_MEGABYTES = 200;
// A link with this many long games is still short enough for every browser.
export const GAMES_A_LINK = 20;

export async function exportAll(): Promise<void> {
  const text = await asPlayer.post('/api/device/export', { body: { pages: exportedValues() } });
  saveFile(`regalia-${new Date().toISOString().slice(0, 10)}.json`, text, 'application/json');
}

function inBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export async function importFile(file: File): Promise<Added> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new ApiError('export-too-large', { limit: MOST_MEGABYTES });
  const { pages, ...added } = await asPlayer.post('/api/device/import', {
    body: { file: await inBase64(file) },
  });
  mergeValues(pages);
  await refreshName();
  return added;
}

/** The ids of the finished games, the newest first. A server takes no solo challenge. */
export async function finishedGames(): Promise<string[]> {
  const ids: string[] = [];
  for (let before: string | undefined; ;) {
    const page = await asPlayer.get('/api/me/tables', { query: { status: 'over', before } });
    ids.push(...page.tables.filter(({ seats }) => seats.length > 1).map(({ id }) => id));
    if (!page.next) return ids;
    before = page.next;
  }
}

/**
 * A link that opens these games on a server. They travel after its "#", so that this site makes no
 * request to another, and the player sees them there before anything is stored.
 */
export async function linkToSend(ids: string[], server: URL): Promise<string> {
  const { games } = await asPlayer.post('/api/device/played', { body: { ids } });
  return new URL(`bring#games=${await packGames(games)}`, server).href;
}

/** A server's home page, from its address as a person types it. */
export function readServer(typed: string): URL {
  const text = typed.trim();
  const isNearby = /^([\d.]+|[\w-]+(\.local)?)(:|\/|$)/.test(text);
  const whole = /^https?:\/\//i.test(text) ? text : `${isNearby ? 'http' : 'https'}://${text}`;
  try {
    const { origin, pathname } = new URL(whole);
    return new URL(pathname.replace(/\/*$/, '/'), origin);
  } catch {
    throw new ApiError('bad-server-address');
  }
}
