import type { Act } from '../../lib/openapi';

export type ActKind = Act['kind'];

export const ON_PLAYER: ActKind[] = ['mute', 'unmute', 'rename', 'ban', 'unban', 'erase'];

/** The page of what an act was done to. */
export function pageOf({ kind, subject }: Act): string {
  if (kind === 'close' || kind === 'annul') return `t/${subject}`;
  return kind === 'cancel' ? `tournament/${subject}` : `players/${subject}`;
}
