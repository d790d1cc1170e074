/** Reads the player's tables, and works out whom they have beaten and whom to play next. */

import { serverInfo } from './api';
import { asVisitor, knownGuest } from './guest';
import { standingAfter } from './levels';
import { preferences } from './preferences.svelte';
import { standing, type Standing } from './storage';
import { isMyTurn } from './summaries';
import type { Summary } from './types';

/** An effect or a template that uses this follows its changes. */
export const standingIn = (game: string) => standing.current?.games?.[game];

/** Keeps what was read, unless the device has changed its player meanwhile. */
function keep(player: string, read: Standing): void {
  if (knownGuest()?.id === player) standing.update((kept) => ({ ...kept, ...read }));
}

/** The player's unfinished tables. */
export async function readTables(): Promise<Summary[]> {
  const player = knownGuest()?.id;
  if (!player) {
    // A device that was signed out must not go on showing its last player's games.
    standing.remove();
    return [];
  }
  const { tables } = await asVisitor.get('/api/me/tables');
  keep(player, { due: tables.filter(isMyTurn) });
  return tables;
}

/** The finished tables, newest first, back to the page that holds `known`. */
async function finishedSince(known?: string): Promise<Summary[]> {
  const found: Summary[] = [];
  let before: string | null | undefined;
  do {
    const page = await asVisitor.get('/api/me/tables', { query: { status: 'over', before } });
    found.push(...page.tables);
    before = page.next;
  } while (before && !found.some(({ id }) => id === known));
  return found;
}

/** Brings the standing up to date with the player's finished tables. */
export async function readResults(): Promise<void> {
  const player = knownGuest()?.id;
  if (!player) return;
  const { newest: known, games: kept } = standing.read() ?? {};
  const [tables, info] = await Promise.all([finishedSince(known?.id), serverInfo()]);
  const games = { ...kept };
  for (const game of info.games) {
    const played = tables.filter((table) => table.game === game.name);
    // Games with no bot say nothing of the player's level.
    const hasMetBots = played.some(({ seats }) => seats.some(({ bot }) => bot));
    if (hasMetBots && game.levels.length)
      games[game.name] = standingAfter(game, played, kept?.[game.name]);
  }
  const [newest] = tables.map(({ id, game, updated_at: at }) => ({ id, game, at }));
  // Once the newest game is deleted, an older one takes its place, and that is no new result.
  const isNewResult = newest && newest.id !== known?.id && newest.at >= (known?.at ?? 0);
  if (kept && isNewResult) delete preferences.bots[newest.game];
  keep(player, { newest, games });
}
