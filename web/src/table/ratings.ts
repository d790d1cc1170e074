import { language } from '../lib/i18n.svelte';
import type { Host } from './contract';

/**
 * The winning chance of the best rated move that a piece or button is part of, for `data-chance`.
 */
export function chanceAt(
  host: Pick<Host, 'rated'>,
  isPartOf: (move: string) => boolean,
): string | undefined {
  const rated = host.rated?.find(({ move }) => isPartOf(move));
  return rated && new Intl.NumberFormat(language(), { style: 'percent' }).format(rated.chance);
}
