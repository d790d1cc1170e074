/** A result in words. */
import { several, t } from './i18n.svelte';
import type { Result } from './openapi';
import type { Person } from './person';

/** Announces the winner, or those who share the win. */
export function winnersText(winners: Person[]): string {
  if (winners.length === 1) return t('result-winner', { name: winners[0] });
  return t('result-shared', several(winners));
}

/** Why each seat forfeited, and what that means. If all have forfeited, it changes no place. */
export function forfeitLines({ forfeits }: Pick<Result, 'forfeits'>, names: Person[]): string[] {
  const lines = forfeits.flatMap((reason, seat) =>
    reason ? t('forfeit', { name: names[seat], reason }) : [],
  );
  return lines.length && lines.length < forfeits.length ? [...lines, t('forfeit-rule')] : lines;
}
