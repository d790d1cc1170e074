/** What each event says, and what it moves. */
import { oneByOne, total } from '../../jewels/counts';
import type { Counts } from '../../jewels/types';
import { countsText, gemName } from '../../jewels/words';
import { t } from '../../lib/i18n.svelte';
import type { Flight } from '../../lib/motion';
import type { Person } from '../../lib/person';
import type { Sound } from '../../lib/sounds';
import type { Line, Round, Turn } from '../../table/contract';
import { cardName } from './labels';
import { cardOf, royalOf } from './pieces';
import type { DuelEvent, View } from './types';

/** A turn has one of these, and may open with the others. */
const ACTIONS = ['take', 'gold', 'buy', 'pass'];
const OPENINGS = ['privilege', 'replenish'];
const CHOICES = ['reserve', 'reserve-deck', 'copy', 'gem', 'steal', 'royal', 'return'];
export const PARTING_ACTS = [...ACTIONS, ...CHOICES];

const chips = (tokens: Counts) => oneByOne(tokens).map((token) => `token:${token}`);

export function tell(event: DuelEvent, names: Person[]): Line | undefined {
  const seat = 'seat' in event ? event.seat : 0;
  const people = { name: names[seat], target: names[1 - seat] };
  const line = (id: string, facts = {}, pieces: string[] = [], caption?: string): Line => ({
    text: t(id, { ...people, ...facts }),
    caption: caption && t(caption, people),
    pieces,
  });
  const tokens = (id: string, counts: Counts, caption: string) =>
    line(id, { tokens: countsText(counts) }, chips(counts), caption);
  const card = (id: string, number: number, caption: string) =>
    line(id, { card: cardName(number) }, [`card:${number}`], caption);
  switch (event.type) {
    case 'take':
    case 'gold':
      return tokens('sp-log-take', event.tokens, 'sp-did-take');
    case 'return':
      return tokens('du-log-return', event.tokens, 'sp-did-return');
    case 'privilege':
    case 'gem':
    case 'steal':
      return tokens(`du-log-${event.type}`, event.tokens, `du-did-${event.type}`);
    case 'reserve':
      return card('du-log-reserve', event.card!, 'sp-did-reserve');
    case 'reserve-deck': {
      const { level } = event;
      return line('du-log-reserve-deck', { level }, [`back:${level}`], 'sp-did-reserve-deck');
    }
    case 'draw':
    case 'refill':
      return event.card
        ? card(`sp-log-${event.type}`, event.card, `sp-did-${event.type}`)
        : undefined;
    case 'buy': {
      const facts = { card: cardName(event.card), payment: countsText(event.payment) };
      const pieces = [`card:${event.card}`, ...chips(event.payment)];
      return line(
        total(event.payment) ? 'sp-log-buy' : 'sp-log-buy-free',
        facts,
        pieces,
        'sp-did-buy',
      );
    }
    case 'copy':
      return line(
        'du-log-copy',
        { gem: gemName(event.gem) },
        [`bonus:${event.gem}`],
        'du-did-copy',
      );
    case 'pass':
      return line('sp-log-pass', {}, [], 'sp-did-pass');
    case 'replenish':
      return line('du-log-replenish', {}, ['bag'], 'du-did-replenish');
    case 'gain-privilege':
      return { ...line(`du-log-privilege-${event.source}`, {}, ['privilege']), saysYou: true };
    case 'royal': {
      const facts = { points: royalOf(event.royal).points };
      return { ...line('du-log-royal', facts, [`royal:${event.royal}`]), isHeadline: true };
    }
    case 'extra-turn':
      return { ...line('du-log-extra-turn'), isHeadline: true };
  }
}

export const hits = (log: DuelEvent[], seat: number | null) =>
  log.filter(
    (event) =>
      (event.type === 'steal' || (event.type === 'gain-privilege' && event.source === 'rival')) &&
      seat === 1 - event.seat,
  );

const hasActed = ({ events }: Turn) => events.some(({ type }) => ACTIONS.includes(type));

function turnsOf(log: DuelEvent[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of log.filter(({ type }) => !type.startsWith('deal'))) {
    const last = turns.at(-1);
    const opens = [...OPENINGS, ...ACTIONS].includes(event.type);
    if (opens && (last?.seat === undefined || hasActed(last)))
      turns.push({ seat: (event as { seat: number }).seat, events: [] });
    else if (!last) turns.push({ events: [] });
    turns.at(-1)!.events.push(event);
  }
  return turns;
}

/**
 * The rival's turn among these events, with any extra turns, in few enough words and pieces for a
 * phone's dock.
 */
export function recap(events: DuelEvent[], viewer: number | null, names: Person[]) {
  const turns = turnsOf(events).filter(({ seat }) => seat !== undefined && seat !== viewer);
  const lines = (turns.flatMap((turn) => turn.events) as DuelEvent[]).flatMap((event): Line[] => {
    const isCard = ['buy', 'reserve', 'reserve-deck'].includes(event.type);
    const isBare = [...OPENINGS, 'take', 'gem', 'steal', 'royal'].includes(event.type);
    if (!isCard && !isBare && event.type !== 'pass') return [];
    const { text, caption, pieces } = tell(event, names)!;
    return [isBare ? { text, pieces } : { text, caption, pieces: pieces!.slice(0, 1) }];
  });
  return lines.length ? [{ seat: turns[0].seat!, lines }] : [];
}

/**
 * Groups the log into pairs of turns. A game may begin from a position, so the turns are counted
 * back from the view's.
 */
export function rounds(log: DuelEvent[], view: View): Round[] {
  const turns = turnsOf(log);
  // A purchase is told only once it is paid for.
  const isUntold = ['act', 'pay'].includes(view.phase) && turns.length && hasActed(turns.at(-1)!);
  const first = view.turn - turns.length + (isUntold ? 0 : 1);
  const groups: Round[] = [];
  for (const [index, turn] of turns.entries()) {
    const number = Math.max(1, Math.ceil((first + index) / 2));
    if (groups.at(-1)?.number !== number) groups.push({ number, turns: [] });
    groups.at(-1)!.turns.push(turn);
  }
  return groups;
}

const fromHand = (tokens: Counts, seat: number, to: (token: string) => string) =>
  oneByOne(tokens).map((token, index) => ({
    from: `tokens-${seat}-${token}`,
    to: to(token),
    delay: index * 70,
  }));

function flightsOf(event: DuelEvent, index: number): Flight[] {
  switch (event.type) {
    case 'take':
    case 'privilege':
    case 'gold':
    case 'gem': {
      const to = `held-${event.seat}`;
      const taken = event.cells.map((cell, at) => ({ from: `cell-${cell}`, to, delay: at * 70 }));
      const spent = { from: `privileges-${event.seat}`, to: 'supply' };
      return event.type === 'privilege' ? [spent, ...taken] : taken;
    }
    case 'fill':
      return [{ from: 'bag', to: `cell-${event.cell}`, arrives: true, delay: index * 45 }];
    case 'return':
      return fromHand(event.tokens, event.seat, () => 'bag');
    case 'steal':
      return fromHand(event.tokens, 1 - event.seat, (token) => `tokens-${event.seat}-${token}`);
    case 'gain-privilege': {
      const from = event.source === 'supply' ? 'supply' : `privileges-${1 - event.seat}`;
      return [{ from, to: `privileges-${event.seat}`, delay: 250 }];
    }
    case 'reserve':
    case 'reserve-deck': {
      const from = event.card ? `card-${event.card}` : `deck-${event.level}`;
      return [{ from, to: `reserved-${event.seat}` }];
    }
    case 'buy': {
      const { bonus } = cardOf(event.card);
      const hasPile = bonus !== 'joker' && bonus !== 'none';
      const to = hasPile ? `bonus-${event.seat}-${bonus}` : `points-${event.seat}`;
      const paid = fromHand(event.payment, event.seat, () => 'bag');
      return [{ from: `card-${event.card}`, to, delay: 300 }, ...paid];
    }
    case 'refill':
      return [{ from: `deck-${event.level}`, to: `card-${event.card}`, arrives: true, delay: 550 }];
    case 'royal':
      return [{ from: `royal-${event.royal}`, to: `points-${event.seat}` }];
    default:
      return [];
  }
}

export const flights = (events: DuelEvent[]) => events.flatMap(flightsOf);

export function sound(events: DuelEvent[]): Sound | undefined {
  const has = (...types: string[]) => events.some((event) => types.includes(event.type));
  if (has('royal')) return 'fanfare';
  if (has('buy', 'reserve', 'reserve-deck')) return 'card';
  return has(...OPENINGS, 'take', 'gold', 'gem', 'steal', 'return') ? 'coins' : undefined;
}

const PAUSES: Record<string, number> = {
  take: 1000,
  buy: 1000,
  pass: 1000,
  gold: 500,
  reserve: 700,
  'reserve-deck': 700,
  privilege: 700,
  replenish: 800,
  fill: 45,
  refill: 400,
  copy: 500,
  gem: 600,
  steal: 900,
  return: 500,
  royal: 1200,
  'gain-privilege': 300,
  'extra-turn': 600,
};

export const pause = (events: DuelEvent[]) =>
  events.reduce((sum, { type }) => sum + (PAUSES[type] ?? 0), 0);
