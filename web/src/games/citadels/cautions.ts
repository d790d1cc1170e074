/** The engine's warnings about a legal move, in words. */
import { listOf, t } from '../../lib/i18n.svelte';
import { isBuild } from './composer.svelte';
import { messageId, readMove } from './moves';
import type { Aids } from './types';

/** Whether the move is a last act that would leave gold untaken. */
export const leavesGold = (aids: Aids, move: string) =>
  move in aids.forfeits && aids.gains.length > 0;

function undone(texts: string[]): string {
  const moves = texts.map((text) => readMove(text, null));
  return listOf(
    moves.map((move) => t(`ci-undone-${isBuild(move) ? 'build' : messageId(move.verb)}`)),
  );
}

function lossOf({ forfeits, cautions }: Aids, move: string): string[] {
  const lost = forfeits[move];
  if (!lost) return [];
  if (move !== 'end') {
    const list = undone(lost);
    return [lost.length ? t('ci-caution-last-act-forfeits', { list }) : t('ci-caution-last-act')];
  }
  const park = lost.some((other) => cautions[other] === 'park') ? [t('ci-caution-park')] : [];
  return [...park, t('ci-still-undone', { list: undone(lost) })];
}

/** Why the move does no good, and what it would rule out. Empty if nothing speaks against it. */
export function warningOf(aids: Aids, move: string): string {
  const caution = move in aids.cautions ? [t(`ci-caution-${aids.cautions[move]}`)] : [];
  return [...caution, ...lossOf(aids, move)].join(' ');
}
