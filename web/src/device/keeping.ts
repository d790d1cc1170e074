/** Gets the player's data out of the device or into it, and deletes games. */

import { ApiError } from '../lib/api';
import { fileInBase64 } from '../lib/base64';
import { forgetAttemptAt } from '../lib/daily';
import { saveFile } from '../lib/download';
import { packGames } from '../lib/games-link';
import { asPlayer, refreshName } from '../lib/guest';
import type { PlayedGame } from '../lib/openapi';
import { forgetTable } from '../lib/storage';
import { forgetSeen } from '../live/last-seen';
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
    '/api/device/played': PostRoute<
      { ids: string[] },
      Json<{ games: PlayedGame[]; damaged: number }>
    >;
    '/api/device/delete': PostRoute<{ id: string }, Json<object>>;
  }
}

const MOST_MEGABYTES = 200;
// A link with this many long games is still short enough for every browser.
export const GAMES_A_LINK = 20;

export async function exportAll(): Promise<void> {
  const text = await asPlayer.post('/api/device/export', { body: { pages: exportedValues() } });
  saveFile(`regalia-${new Date().toISOString().slice(0, 10)}.json`, text, 'application/json');
}

export async function importFile(file: File): Promise<Added> {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new ApiError('export-too-large', { limit: MOST_MEGABYTES });
  const { pages, ...added } = await asPlayer.post('/api/device/import', {
    body: { file: await fileInBase64(file) },
  });
  mergeValues(pages);
  await refreshName();
  return added;
}

export async function deleteGame(id: string): Promise<void> {
  await asPlayer.post('/api/device/delete', { body: { id } });
  for (const forget of [forgetTable, forgetSeen, forgetAttemptAt]) forget(id);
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
export async function linkToSend(ids: string[], server: URL) {
  const { games, damaged } = await asPlayer.post('/api/device/played', { body: { ids } });
  return { link: new URL(`bring#games=${await packGames(games)}`, server).href, damaged };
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
