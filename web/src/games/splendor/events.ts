/** What each event says, and what it moves. */
import { t } from '../../lib/i18n.svelte';
import type { Flight } from '../../lib/motion';
import type { Sound } from '../../lib/sounds';
import type { Line, Round, Turn } from '../../table/contract';
import { cardName, cardOf, countsText, nobleOf, oneByOne } from './pieces';
import type { Counts, SplendorEvent, View } from './types';

const ACTIONS = ['take', 'reserve', 'reserve-deck', 'buy', 'pass'];
export const PARTING_ACTS = [...ACTIONS, 'return'];

const chips = (tokens: Counts) => oneByOne(tokens).map((token) => `token:${token}`);

export function tell(event: SplendorEvent, names: string[]): Line | undefined {
  const name = names['seat' in event ? event.seat : 0];
  const line = (
    facts: Record<string, string | number>,
    pieces: string[],
    id: string = event.type,
  ) => ({
    text: t(`sp-log-${id}`, { name, ...facts }),
    caption: t(`sp-did-${event.type}`),
    pieces,
  });
  switch (event.type) {
    case 'take':
    case 'return':
      return line({ tokens: countsText(event.tokens) }, chips(event.tokens));
    case 'reserve':
    case 'reserve-deck': {
      const gold = Number(event.gold);
      const [facts, piece] =
        event.type === 'reserve'
          ? [{ card: cardName(event.card) }, `card:${event.card}`]
          : [{ level: event.level }, `back:${event.level}`];
      return line({ ...(facts as object), gold }, [piece, ...chips({ gold })]);
    }
    case 'buy': {
      const paid = chips(event.payment);
      const facts = { card: cardName(event.card), payment: countsText(event.payment) };
      return line(facts, [`card:${event.card}`, ...paid], paid.length ? 'buy' : 'buy-free');
    }
    case 'draw':
    case 'refill':
      return event.card ? line({ card: cardName(event.card) }, [`card:${event.card}`]) : undefined;
    case 'pass':
      return line({}, []);
    case 'noble': {
      const text = t('sp-log-noble', { name, points: nobleOf(event.noble).points });
      return { text, pieces: [`noble:${event.noble}`], isHeadline: true };
    }
    case 'last-round':
      return { text: t('sp-log-last-round', { name }), isHeadline: true };
  }
}

export function turnsOf(log: SplendorEvent[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of log.filter(({ type }) => !type.startsWith('deal'))) {
    if (ACTIONS.includes(event.type))
      turns.push({ seat: (event as { seat: number }).seat, events: [] });
    else if (!turns.length) turns.push({ events: [] });
    turns.at(-1)!.events.push(event);
  }
  return turns;
}

/** A game may begin from a position, so the rounds are counted back from the view's. */
export function rounds(log: SplendorEvent[], view: View): Round[] {
  const groups: Turn[][] = [];
  for (const turn of turnsOf(log)) {
    if (turn.seat === 0 || !groups.length) groups.push([]);
    groups.at(-1)!.push(turn);
  }
  const isBetweenRounds = view.to_move === 0 && groups.at(-1)?.at(-1)?.seat !== 0;
  const first = view.round - groups.length + (isBetweenRounds ? 0 : 1);
  return groups.map((turns, index) => ({ number: first + index, turns }));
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

export const flights = (events: SplendorEvent[]) => events.flatMap(flightsOf);

export function sound(events: SplendorEvent[]): Sound | undefined {
  const has = (...types: string[]) => events.some((event) => types.includes(event.type));
  if (has('noble', 'last-round')) return 'fanfare';
  if (has('buy', 'reserve', 'reserve-deck')) return 'card';
  return has('take', 'return') ? 'coins' : undefined;
}

const PAUSES: Record<string, number> = {
  return: 500,
  refill: 400,
  noble: 1200,
  'last-round': 1200,
};
const ACTION_MS = 1000;

export const pause = (events: SplendorEvent[]) =>
  events.reduce(
    (sum, { type }) => sum + (ACTIONS.includes(type) ? ACTION_MS : (PAUSES[type] ?? 0)),
    0,
  );
