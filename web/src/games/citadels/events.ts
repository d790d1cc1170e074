/** What each event says, what it moves, and whom it hits. */
import { hasMessage, listOf, t } from '../../lib/i18n.svelte';
import type { Flight } from '../../lib/motion';
import type { Person } from '../../lib/person';
import type { Sound } from '../../lib/sounds';
import type { Line, Round } from '../../table/contract';
import { characterName, colourName, districtName } from './pieces';
import type { CitadelsEvent, View } from './types';

export const words = (text: string) => text.split(/\s+/);

export const PARTING_ACTS = words('pick discard end bewitch');
// These tell nothing to someone who does not see the card.
const ONLY_IF_SEEN = words('pack see draw draw-aside keep recast sign');
const HEADLINES = words('complete bell-tower');

function piecesIn({ type, card, character, count }: CitadelsEvent): string[] {
  if (card) return [`district:${card}`];
  if (character) return [`character:${character}`];
  if (type === 'crown') return ['token:crown'];
  if (type === 'gather-cards' || type.endsWith('-cards')) return ['token:cards'];
  const isCoins = [...FROM_BANK, ...FROM_TARGET].includes(type);
  return isCoins ? Array(Math.min(count ?? 1, MOST_COINS_FLOWN)).fill('token:coin') : [];
}

// With two characters each, a player can be asked to answer their own marker.
const MARKER_OUTCOMES = words('let-pass bribe blackmail bluff');

/** The id of the event's message, if it is worth a line. */
function messageOf({ type, seat, target, ...shown }: CitadelsEvent): string | undefined {
  const isSeen = Boolean(shown.card ?? shown.cards ?? shown.character ?? shown.characters);
  const isAtSelf = seat !== undefined && seat === target;
  if ((!isSeen && ONLY_IF_SEEN.includes(type)) || (isAtSelf && type === 'refuse')) return;
  if (isAtSelf && type === 'see') return `ci-log-${shown.cards?.length ? 'new' : 'empty'}-hand`;
  if (isAtSelf && MARKER_OUTCOMES.includes(type)) return 'ci-log-marker-own';
  const variant = isAtSelf ? '-own' : isSeen ? '' : '-unseen';
  return [`ci-log-${type}${variant}`, `ci-log-${type}`].find(hasMessage);
}

export function tell(event: CitadelsEvent, names: Person[]): Line | undefined {
  const id = messageOf(event);
  if (!id) return;
  const { type, card, cards, character, characters } = event;
  const [name, target] = [event.seat, event.target].map((seat) => names[seat ?? -1]);
  const text = t(id, {
    name,
    target,
    count: event.count ?? 0,
    colour: event.colour ? colourName(event.colour) : '',
    card: card ? districtName(card) : '',
    object: card ? t('ci-the-card', { card: districtName(card) }) : t('ci-a-card'),
    character: character ? characterName(character) : '',
    list: listOf(cards?.map(districtName) ?? characters?.map(characterName) ?? []) || t('ci-none'),
  });
  return {
    text,
    pieces: piecesIn(event),
    saysYou: name?.isYou || target?.isYou,
    isHeadline: HEADLINES.includes(type),
    isInHeading: type === 'show' || type === 'round',
  };
}

/** Each round has its draft, and then a turn for each character that answers. */
export function rounds(log: CitadelsEvent[], view: View): Round[] {
  const first = log.find(({ type }) => type === 'round')?.count;
  const found: Round[] = [{ number: first ? first - 1 : view.round, turns: [] }];
  for (const event of log) {
    const { type, seat, character, count } = event;
    if (type === 'round') {
      // The opening deal belongs to the first round.
      const dealt = count === 1 ? found.pop()!.turns : [];
      found.push({ number: count!, turns: [...dealt, { title: t('ci-draft'), events: [] }] });
    }
    const { turns } = found.at(-1)!;
    if (type === 'show' || type === 'resume') {
      turns.push({
        seat,
        title: characterName(character!),
        piece: `character:${character}`,
        events: [],
      });
    } else if (
      !turns.length ||
      (['silence', 'victim'].includes(type) && type !== turns.at(-1)!.events.at(-1)?.type)
    ) {
      turns.push({ events: [] });
    }
    turns.at(-1)!.events.push(event);
  }
  return found.filter(({ turns }) => turns.length);
}

/** The characters that the seat handed on in this round's draft. */
export function passedOn(log: CitadelsEvent[], seat: number | null): string[] {
  const start = log.findLastIndex(
    ({ type, seat: picker }) => type === 'round' || (type === 'pack' && picker === seat),
  );
  const kept = log.slice(start).flatMap((event) => (event.seat === seat ? event.character : []));
  return (log[start]?.characters ?? []).filter((character) => !kept.includes(character));
}

const FROM_BANK = words(`gather-coins income bonus-coins refund queen collect laboratory
  poor-house throne-room`);
const TO_BANK = words('pay pot-tax smithy');
const FROM_TARGET = words(`theft bribe blackmail spy-coins tribute tithe borrow tax compensation`);
const MOST_COINS_FLOWN = 5;

function coinFlights(from: string, to: string, count = 1): Flight[] {
  const length = Math.min(count, MOST_COINS_FLOWN);
  return Array.from({ length }, (_, index) => ({ from, to, delay: index * 70 }));
}

function flightsOf({ type, seat, target, card, count, character }: CitadelsEvent): Flight[] {
  const [coins, hand] = [`coins-${seat}`, `hand-${seat}`];
  if (FROM_BANK.includes(type)) return coinFlights('bank', coins, count);
  if (TO_BANK.includes(type)) return coinFlights(coins, 'bank', count);
  if (FROM_TARGET.includes(type)) return coinFlights(`coins-${target}`, coins, count);
  switch (type) {
    case 'draw':
    case 'keep':
      return [{ from: 'deck', to: hand }];
    case 'snatch':
    case 'receive':
      return [{ from: `hand-${target}`, to: hand }];
    case 'swap':
      return [
        { from: `hand-${target}`, to: hand },
        { from: hand, to: `hand-${target}` },
      ];
    case 'build':
      return [{ from: hand, to: `city-${seat}-${card}`, arrives: true }];
    case 'destroy':
    case 'armory':
      return [{ from: `city-${target}-${card}`, to: 'deck' }];
    case 'seize':
    case 'exchange':
      return [{ from: `city-${target}-${card}`, to: `city-${seat}-${card}` }];
    case 'cede':
      return [{ from: `city-${seat}-${card}`, to: `city-${target}-${card}` }];
    case 'crown':
      return [{ from: `crown-${target}`, to: `crown-${seat}` }];
    case 'show':
      return [{ from: `rank-${character}`, to: 'stage', arrives: true }];
    default:
      return [];
  }
}

// After a jump over many moves, only the last few are worth seeing.
const MOST_FLIGHTS = 12;

export const flights = (events: CitadelsEvent[]) => events.flatMap(flightsOf).slice(-MOST_FLIGHTS);

const UNHURRIED = words(`show build kill rob bewitch theft destroy armory seize exchange swap
  confiscate blackmail bluff victim complete round`);
const MAX_PAUSE_MS = 2200;

/**
 * How long the events stay on the screen, in milliseconds. It depends only on their types, which
 * are public, so the pace reveals nothing.
 */
export function pause(events: CitadelsEvent[]): number {
  const each = events.map(({ type }) => (UNHURRIED.includes(type) ? 800 : 200));
  return Math.min(
    MAX_PAUSE_MS,
    each.reduce((sum, pauseMs) => sum + pauseMs, 150),
  );
}

const BLOWS = words('kill theft destroy armory seize confiscate blackmail');

export function sound(events: CitadelsEvent[]): Sound | undefined {
  const has = (types: string[]) => events.some(({ type }) => types.includes(type));
  if (has(HEADLINES)) return 'fanfare';
  if (has(BLOWS)) return 'blow';
  if (has(words('build pick keep'))) return 'card';
  return has(FROM_BANK) ? 'coins' : undefined;
}
