/** A result in words. */
import { isolated, listOf, t } from './i18n.svelte';
import type { Result } from './openapi';

/** Announces the winner, or those who share the win. */
export const winnersText = (winners: string[]) =>
  t(winners.length > 1 ? 'result-shared' : 'result-winner', {
    names: listOf(winners.map(isolated)),
  });

/** Why each seat forfeited, and what that means. If all have forfeited, it changes no place. */
export function forfeitLines({ forfeits }: Pick<Result, 'forfeits'>, names: string[]): string[] {
  const lines = forfeits.flatMap((reason, seat) =>
    reason ? t('forfeit', { name: names[seat], reason }) : [],
  );
  return lines.length && lines.length < forfeits.length ? [...lines, t('forfeit-rule')] : lines;
}
