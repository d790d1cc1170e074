/** What has happened to the viewer, and what came of their own powers. */
import { listOf, t } from '../../lib/i18n.svelte';
import type { Person } from '../../lib/person';
import type { Scene, Tiding } from '../../table/contract';
import { sinceLastTurn } from '../../table/story';
import { PARTING_ACTS, tell, words } from './events';
import { characterName, colourName, districtName } from './pieces';
import type { CitadelsEvent, View } from './types';

const HITS_TARGET = words(`theft swap look spy spy-coins snatch destroy armory seize exchange cede
  confiscate blackmail tithe borrow tribute tax theater`);
const HITS_CHARACTER = words('kill rob bewitch warrant threaten');
/** What a player who was just hit gets in return. */
const IN_RETURN = words('compensation receive recast see');
const OPENS_TURN = words('round show resume');
/** The viewer has read the tidings once they have made one of these moves. */
const ANSWERS = [...PARTING_ACTS, 'gather-coins', 'gather-cards'];

/** The powers that were aimed at the seat, or at a character that it held, with what they left. */
export function hits(log: CitadelsEvent[], viewer: number | null): CitadelsEvent[] {
  let held: string[] = [];
  let isInTrade = false;
  return log.filter(({ type, seat, target, character }) => {
    if (type === 'round') held = [];
    if (OPENS_TURN.includes(type)) isInTrade = false;
    if ((type === 'pick' || type === 'recast') && character) {
      held = seat === viewer ? [...held, character] : held.filter((other) => other !== character);
    }
    if (seat === viewer) return isInTrade && IN_RETURN.includes(type);
    if (HITS_CHARACTER.includes(type)) return held.includes(character!);
    const isHit = HITS_TARGET.includes(type) && target === viewer;
    isInTrade ||= isHit;
    return isHit;
  });
}

/** The hand that the viewer's Spy has just seen. Their next move puts it away. */
export function spiedOn(log: CitadelsEvent[], viewer: number | null) {
  const last = log.findLastIndex(({ type }) => !['see', 'spy-coins', 'draw'].includes(type));
  const [spy, seen] = [log[last], log[last + 1]];
  return spy?.type === 'spy' && spy.seat === viewer && seen?.cards
    ? { ...spy, cards: seen.cards }
    : undefined;
}

/** What a rival's turn brings the viewer, and how a rival answers a marker. */
const GAINS = words('theft bribe tax crown receive tribute queen throne-room');
const REPLIES = words('bluff let-pass');

/** Words for the events outside the viewer's turns that their powers or districts brought about. */
function outcomes(log: CitadelsEvent[], viewer: number | null, names: Person[]) {
  const told = new Map<CitadelsEvent, string>();
  let named: Record<string, string> = {};
  let player: number | undefined;
  const missed = (event: CitadelsEvent, power: string, character: string) =>
    told.set(event, t(`ci-missed-${power}`, { character: characterName(character) }));
  const lastRound = log.findLastIndex(({ type }) => type === 'round');
  const start = log.findLastIndex(({ type }, index) => type === 'round' && index < lastRound);
  for (const event of log.slice(Math.max(0, start))) {
    const { type, seat, target, character } = event;
    if (OPENS_TURN.includes(type)) player = type === 'round' ? undefined : seat;
    if (seat === viewer && ['kill', 'rob', 'bewitch'].includes(type)) named[type] = character!;
    for (const power of type === 'silence' ? ['rob', 'bewitch'] : []) {
      if (named[power] === character) missed(event, power, character!);
    }
    // A killed character is silent too, so a miss shows only when the round ends with no victim.
    if (type === 'round' && named.kill) missed(event, 'kill', named.kill);
    const isNews =
      (type === 'victim' && named.kill) ||
      (type === 'recast' && seat === viewer) ||
      (GAINS.includes(type) && seat === viewer && player !== viewer) ||
      (REPLIES.includes(type) && target === viewer);
    if (isNews) told.set(event, tell(event, names)!.text);
    if (type === 'round' || type === 'victim') named = {};
  }
  return told;
}

export function tidings({ log: all, view }: Scene<View>, names: Person[]): Tiding[] {
  const log = all as CitadelsEvent[];
  const spied = spiedOn(log, view.seat);
  if (spied) {
    const text = t('ci-spied', {
      name: names[spied.target!],
      list: listOf(spied.cards.map(districtName)) || t('ci-none'),
      colour: colourName(spied.colour!),
      count: spied.count!,
    });
    return [{ text, isHit: false }];
  }
  const recent = sinceLastTurn(log, view.seat, ANSWERS);
  const [blows, results] = [new Set(hits(log, view.seat)), outcomes(log, view.seat, names)];
  const newRound = recent.findLastIndex(({ type }) => type === 'round');
  let heading = '';
  return recent.flatMap((event, index) => {
    const isHit = blows.has(event);
    const text = isHit ? blowText(event, names) : results.get(event);
    if (!text) return [];
    const before = heading;
    // A power that names a character does not say whose it is.
    const needsLabel = isHit && event.type !== 'kill' && HITS_CHARACTER.includes(event.type);
    heading = index <= newRound ? t('ci-hit-last-round') : needsLabel ? t('log-hit') : '';
    return { text: heading && heading !== before ? `${heading} ${text}.` : `${text}.`, isHit };
  });
}

function blowText(event: CitadelsEvent, names: Person[]): string | undefined {
  if (event.type !== 'kill') return tell(event, names)?.text;
  return t('ci-you-were-killed', { character: characterName(event.character!) });
}
