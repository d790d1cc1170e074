import type { Act } from '../../lib/openapi';

export type ActKind = Act['kind'];

export const ON_PLAYER: ActKind[] = ['mute', 'unmute', 'rename', 'ban', 'unban', 'erase'];

/** What can be done from a link, by the part of its address that comes before the id. */
export const ON_PAGE: Record<string, ActKind[]> = {
  t: ['annul', 'close'],
  replay: ['annul'],
  board: ['annul'],
  tournament: ['cancel'],
  players: ON_PLAYER,
};

/** The page of what an act was done to. */
export function pageOf({ kind, subject }: Act): string {
  if (kind === 'close' || kind === 'annul') return `t/${subject}`;
  return kind === 'cancel' ? `tournament/${subject}` : `players/${subject}`;
}
