/** What each event says, and what it moves. */
import { oneByOne } from '../../jewels/counts';
import type { Counts } from '../../jewels/types';
import { countParts, countsText, gemName } from '../../jewels/words';
import { listOf, t } from '../../lib/i18n.svelte';
import type { Flight } from '../../lib/motion';
import type { Person } from '../../lib/person';
import type { Sound } from '../../lib/sounds';
import type { Line, Round, Turn } from '../../table/contract';
import { cardName, powerText } from './labels';
import { deckId, nobleOf, pileOf } from './pieces';
import type { SplendorEvent, View } from './types';

const ACTIONS = ['take', 'reserve', 'reserve-deck', 'buy', 'pass'];
export const PARTING_ACTS = [...ACTIONS, 'return'];

const chips = (tokens: Counts) => oneByOne(tokens).map((token) => `token:${token}`);

export function tell(event: SplendorEvent, names: Person[]): Line | undefined {
  const name = names['seat' in event ? event.seat : 0];
  const line = (
    facts: Record<string, string | number | Person>,
    pieces: string[],
    id: string = event.type,
  ) => ({
    text: t(`sp-log-${id}`, { name, ...facts }),
    caption: t(`sp-did-${event.type}`, { name }),
    pieces,
  });
  switch (event.type) {
    case 'take':
    case 'return':
    case 'gem':
      return line({ tokens: countsText(event.tokens) }, chips(event.tokens));
    case 'reserve':
    case 'reserve-deck': {
      const gold = Number(event.gold);
      if (event.type === 'reserve')
        return line({ card: cardName(event.card), gold }, [
          `card:${event.card}`,
          ...chips({ gold }),
        ]);
      const id = event.orient ? 'reserve-orient' : event.type;
      return line({ level: event.level, gold }, [`back:${deckId(event)}`, ...chips({ gold })], id);
    }
    case 'buy': {
      const { payment, discarded = [] } = event;
      const paid = [...chips(payment), ...discarded.map((card) => `card:${card}`)];
      const given = listOf([...countParts(payment), ...discarded.map(cardName)]);
      const facts = { card: cardName(event.card), payment: given };
      return line(facts, [`card:${event.card}`, ...paid], paid.length ? 'buy' : 'buy-free');
    }
    case 'draw':
    case 'refill':
    case 'free':
      return event.card ? line({ card: cardName(event.card) }, [`card:${event.card}`]) : undefined;
    case 'conquer':
      return { ...line({ card: cardName(event.card) }, [`card:${event.card}`]), isHeadline: true };
    case 'pass':
    case 'decline':
      return line({}, []);
    case 'copy':
      return line({ gem: gemName(event.gem) }, [`bonus:${event.gem}`]);
    case 'claim':
      return line({}, [`noble:${event.noble}`]);
    case 'place':
    case 'move':
      return line({ card: cardName(event.card) }, [
        `stronghold:${event.seat}`,
        `card:${event.card}`,
      ]);
    case 'remove': {
      const facts = { card: cardName(event.card), target: names[event.owner] };
      return line(facts, [`stronghold:${event.owner}`, `card:${event.card}`]);
    }
    case 'post': {
      const text = t('sp-log-post', { name, power: powerText(event.post) });
      return { text, pieces: [`post:${event.post}`], isHeadline: true };
    }
    case 'city':
      return { text: t('sp-log-city', { name }), pieces: [`city:${event.city}`], isHeadline: true };
    case 'noble': {
      const text = t('sp-log-noble', { name, points: nobleOf(event.noble).points });
      return { text, pieces: [`noble:${event.noble}`], isHeadline: true };
    }
    case 'last-round':
      return { text: t('sp-log-last-round', { name }), isHeadline: true };
  }
}

export const hits = (log: SplendorEvent[], seat: number | null) =>
  log.filter((event) => event.type === 'remove' && event.owner === seat);

export function turnsOf(log: SplendorEvent[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of log.filter(({ type }) => !type.startsWith('deal'))) {
    const isConquest = turns.at(-1)?.events.at(-1)?.type === 'conquer';
    if (ACTIONS.includes(event.type) && !isConquest)
      turns.push({ seat: (event as { seat: number }).seat, events: [] });
    else if (!turns.length) turns.push({ events: [] });
    turns.at(-1)!.events.push(event);
  }
  return turns;
}

/** For each kind of event in a recap: how many of its pieces are shown, and whether its caption is. */
const RECALLED: Record<string, [pieces: number, hasCaption: boolean]> = {
  take: [3, false],
  reserve: [1, true],
  'reserve-deck': [1, true],
  buy: [1, true],
  pass: [0, true],
  gem: [1, false],
  free: [1, false],
  claim: [1, true],
  place: [1, false],
  move: [1, false],
  remove: [1, true],
  conquer: [1, true],
  noble: [1, false],
  post: [1, false],
  city: [1, false],
};

/** Each turn among these events, in few enough words and pieces for a phone's dock. */
export function recap(events: SplendorEvent[], names: Person[]) {
  return turnsOf(events).flatMap(({ seat, events: turn }) => {
    const lines = turn.flatMap((event, at): Line[] => {
      // A conquest and the purchase that follows it are one act.
      if (!(event.type in RECALLED) || turn[at - 1]?.type === 'conquer') return [];
      const [shown, hasCaption] = RECALLED[event.type];
      const { text, caption, pieces } = tell(event as SplendorEvent, names)!;
      return [{ text, caption: hasCaption ? caption : '', pieces: pieces?.slice(0, shown) }];
    });
    return seat === undefined ? [] : [{ seat, lines }];
  });
}

/**
 * Groups the log into rounds. A game may begin from a position, so the rounds are counted back from
 * the view's.
 */
export function rounds(log: SplendorEvent[], view: View): Round[] {
  const groups: Turn[][] = [];
  for (const turn of turnsOf(log)) {
    if (turn.seat === 0 || !groups.length) groups.push([]);
    groups.at(-1)!.push(turn);
  }
  // Where one player plays alone, the last turn is theirs even once it is over.
  const isNewTurn =
    groups.at(-1)?.at(-1)?.seat !== 0 || (view.players.length === 1 && view.phase === 'act');
  const isBetweenRounds = view.to_move === 0 && isNewTurn;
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
    case 'gem':
      return tokenFlights(event.tokens, event.seat, event.type === 'return');
    case 'reserve':
    case 'reserve-deck': {
      const from = event.type === 'reserve' ? `card-${event.card}` : `deck-${deckId(event)}`;
      const gold = tokenFlights({ gold: Number(event.gold) }, event.seat, false);
      return [{ from, to: `reserved-${event.seat}`, delay: 150 }, ...gold];
    }
    case 'buy':
    case 'free': {
      const pile = pileOf(event.card);
      const to = pile ? `bonus-${event.seat}-${pile}` : `points-${event.seat}`;
      const paid = event.type === 'buy' ? tokenFlights(event.payment, event.seat, true) : [];
      return [{ from: `card-${event.card}`, to, delay: 300 }, ...paid];
    }
    case 'place':
    case 'move': {
      const from = event.type === 'move' ? `stronghold-${event.origin}` : `points-${event.seat}`;
      return [{ from, to: `stronghold-${event.card}`, arrives: true }];
    }
    case 'remove':
      return [{ from: `stronghold-${event.card}`, to: `points-${event.owner}` }];
    case 'refill':
      return [
        { from: `deck-${deckId(event)}`, to: `card-${event.card}`, arrives: true, delay: 550 },
      ];
    case 'noble':
      return [{ from: `noble-${event.noble}`, to: `points-${event.seat}`, delay: 700 }];
    default:
      return [];
  }
}

export const flights = (events: SplendorEvent[]) => events.flatMap(flightsOf);

export function sound(events: SplendorEvent[]): Sound | undefined {
  const has = (...types: string[]) => events.some((event) => types.includes(event.type));
  if (has('noble', 'post', 'city', 'last-round')) return 'fanfare';
  if (has('buy', 'free', 'reserve', 'reserve-deck', 'place', 'move', 'remove')) return 'card';
  return has('take', 'return', 'gem') ? 'coins' : undefined;
}

const PAUSES: Record<string, number> = {
  return: 500,
  refill: 400,
  gem: 500,
  copy: 500,
  free: 800,
  claim: 800,
  place: 700,
  move: 700,
  remove: 700,
  noble: 1200,
  post: 1200,
  city: 1200,
  'last-round': 1200,
};
const ACTION_MS = 1000;

export const pause = (events: SplendorEvent[]) =>
  events.reduce(
    (sum, { type }) => sum + (ACTIONS.includes(type) ? ACTION_MS : (PAUSES[type] ?? 0)),
    0,
  );
