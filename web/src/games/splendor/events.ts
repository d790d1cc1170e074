/** What each event says, and what it moves. */

import { t } from '../../lib/i18n.svelte';
import type { Flight } from '../../lib/motion';
import type { TableEvent } from '../../lib/types';
import { cardName, cardOf, countsText, nobleOf, oneByOne } from './pieces';
import type { Counts, SplendorEvent } from './types';

export function describe(told: TableEvent, names: string[]): string {
  const event = told as SplendorEvent;
  const name = names[told.seat ?? 0];
  switch (event.type) {
    case 'take':
      return t('sp-log-take', { name, tokens: countsText(event.tokens) });
    case 'return':
      return t('sp-log-return', { name, tokens: countsText(event.tokens) });
    case 'reserve':
      return t('sp-log-reserve', { name, card: cardName(event.card), gold: Number(event.gold) });
    case 'reserve-deck':
      return t('sp-log-reserve-deck', { name, level: event.level, gold: Number(event.gold) });
    case 'draw':
      return event.card ? t('sp-log-draw', { card: cardName(event.card) }) : '';
    case 'buy': {
      const card = cardName(event.card);
      if (!oneByOne(event.payment).length) return t('sp-log-buy-free', { name, card });
      return t('sp-log-buy', { name, card, payment: countsText(event.payment) });
    }
    case 'refill':
      return t('sp-log-refill', { card: cardName(event.card) });
    case 'noble':
      return t('sp-log-noble', { name, points: nobleOf(event.noble).points });
    case 'pass':
      return t('sp-log-pass', { name });
    case 'last-round':
      return t('sp-log-last-round', { name });
    default:
      return '';
  }
}

function tokenFlights(tokens: Counts, seat: number, toBank: boolean): Flight[] {
  return oneByOne(tokens).map((token, index) => {
    const [bank, hand] = [`bank-${token}`, `tokens-${seat}-${token}`];
    return { from: toBank ? hand : bank, to: toBank ? bank : hand, delay: index * 70 };
  });
}

function flightsOf(event: SplendorEvent): Flight[] {
  switch (event.type) {
    case 'take':
    case 'return':
      return tokenFlights(event.tokens, event.seat, event.type === 'return');
    case 'reserve':
    case 'reserve-deck': {
      const from = event.type === 'reserve' ? `card-${event.card}` : `deck-${event.level}`;
      const gold = tokenFlights({ gold: Number(event.gold) }, event.seat, false);
      return [{ from, to: `reserved-${event.seat}`, delay: 150 }, ...gold];
    }
    case 'buy': {
      const to = `bonus-${event.seat}-${cardOf(event.card).bonus}`;
      return [
        { from: `card-${event.card}`, to, delay: 300 },
        ...tokenFlights(event.payment, event.seat, true),
      ];
    }
    case 'refill':
      return [{ from: `deck-${event.level}`, to: `card-${event.card}`, arrives: true, delay: 550 }];
    case 'noble':
      return [{ from: `noble-${event.noble}`, to: `points-${event.seat}`, delay: 700 }];
    default:
      return [];
  }
}

export const flights = (events: TableEvent[]) => (events as SplendorEvent[]).flatMap(flightsOf);

const PAUSES: Record<string, number> = { take: 1100, return: 600, refill: 500, noble: 600 };

export const pause = (events: TableEvent[]) =>
  events.reduce(
    (sum, event) => sum + (PAUSES[event.type] ?? (event.type === 'draw' ? 0 : 1100)),
    0,
  );

/** What has happened since the viewer last acted. */
export function sinceOwnMove(log: TableEvent[], viewer: number | null): SplendorEvent[] {
  const own = log.findLast((event) => viewer === null || event.seat === viewer)?.version ?? 0;
  return log.filter((event) => event.version >= own) as SplendorEvent[];
}
