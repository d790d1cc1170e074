import { language, t } from '../../lib/i18n.svelte';
import { clockName } from '../../lib/names';
import type { TournamentSummary, TournamentTerms } from '../../lib/openapi';

export const score = (points: number) =>
  new Intl.NumberFormat(language(), { maximumFractionDigits: 2 }).format(points);

export const termsOf = (terms: TournamentTerms) =>
  [
    t(`game-${terms.game}`),
    t(`system-${terms.system}`),
    t('tables-of', { size: terms.table_size }),
    clockName(terms.clock),
  ].join(' · ');

export const statusOf = ({ status, round }: TournamentSummary) =>
  status === 'running' ? t('round', { round }) : t(`tournament-${status}`);
