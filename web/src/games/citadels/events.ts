/** What each event says, what it moves, and whom it hits. */

import { hasMessage, listOf, t } from '../../lib/i18n.svelte';
import type { Flight } from '../../lib/motion';
import type { TableEvent } from '../../lib/types';
import { characterName, colourName, districtName } from './pieces';
import type { CitadelsEvent } from './types';

const words = (text: string) => text.split(/\s+/);
// These tell nothing to someone who does not see the card.
const ONLY_IF_SEEN = words('pack see draw draw-aside keep recast sign');

export function describe(event: CitadelsEvent, names: string[]): string {
  const { card, cards, character, characters } = event;
  const isSeen = Boolean(card ?? cards ?? character ?? characters);
  if (!hasMessage(`ci-log-${event.type}`) || (!isSeen && ONLY_IF_SEEN.includes(event.type))) {
    return '';
  }
  return t(`ci-log-${event.type}`, {
    name: names[event.seat ?? 0],
    target: names[event.target ?? 0],
    count: event.count ?? 0,
    colour: event.colour ? colourName(event.colour) : '',
    card: card ? districtName(card) : t('ci-a-card'),
    character: character ? characterName(character) : t('ci-a-character'),
    list: listOf(cards?.map(districtName) ?? characters?.map(characterName) ?? []) || t('ci-none'),
  });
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
      return [{ from: `rank-${character}`, to: `role-${seat}`, delay: 200 }];
    default:
      return [];
  }
}

export const flights = (events: TableEvent[]) => events.flatMap(flightsOf);

const UNHURRIED = words(`show build kill rob bewitch theft destroy armory seize exchange swap
  confiscate blackmail bluff victim complete round`);
const MAX_PAUSE_MS = 2200;

/** It reads only the events' kinds, which everyone is told, so the pace betrays nothing. */
export function pause(events: TableEvent[]): number {
  const each = events.map(({ type }) => (UNHURRIED.includes(type) ? 800 : 200));
  return Math.min(
    MAX_PAUSE_MS,
    each.reduce((sum, own) => sum + own, 150),
  );
}

const HITS_TARGET = words(`theft swap look spy snatch destroy armory seize exchange confiscate
  blackmail tithe borrow tribute tax theater`);
const HITS_CHARACTER = words('kill rob bewitch warrant threaten');
const OWN_CHOICES = words('pick gather-coins gather-cards end');

/** The powers that have hit the viewer since their last pick, gathering or turn's end. */
export function hitsOn(viewer: number | null, log: CitadelsEvent[]): CitadelsEvent[] {
  let hits: CitadelsEvent[] = [];
  let held: string[] = [];
  for (const event of log) {
    const { type, seat, target, character } = event;
    if (type === 'round') held = [];
    if ((type === 'pick' || type === 'recast') && character) {
      held = seat === viewer ? [...held, character] : held.filter((own) => own !== character);
    }
    if (seat === viewer) {
      if (OWN_CHOICES.includes(type)) hits = [];
    } else if (HITS_TARGET.includes(type) ? target === viewer : namesOne(event, held)) {
      hits.push(event);
    }
  }
  return hits;
}

const namesOne = ({ type, character }: CitadelsEvent, held: string[]) =>
  HITS_CHARACTER.includes(type) && held.includes(character!);
