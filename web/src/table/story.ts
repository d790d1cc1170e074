/** The log in words. */
import { createContext } from 'svelte';
import { t } from '../lib/i18n.svelte';
import type { Person } from '../lib/person';
import type { TableEvent } from '../lib/types';
import type { CommonView, GameUi, Line, Scene, Tiding } from './contract';

/** An event's line, whether it is the table's or the game's. */
export function lineOf(event: TableEvent, ui: GameUi, names: Person[]): Line | undefined {
  if (!event.type.startsWith('table-')) return ui.tell(event, names);
  return { text: t(`log-${event.type}`, { name: names[event.seat!], reason: event.reason ?? '' }) };
}

export const linesOf = (events: TableEvent[], ui: GameUi, names: Person[]) =>
  events.flatMap((event) => lineOf(event, ui, names) ?? []);

/** What has happened since the seat last played. Nothing for a spectator. */
export function sinceLastTurn<Event extends TableEvent>(
  log: Event[],
  seat: number | null,
  partingActs: string[],
): Event[] {
  const parted = log.findLastIndex(
    (event) => event.seat === seat && partingActs.includes(event.type),
  );
  return seat === null ? [] : log.slice(parted + 1);
}

/** Whether the view is the reader's own. A replay can also show the table as someone else saw it. */
export const isOwnView = ({ seat }: CommonView, names: Person[]) =>
  seat !== null && names[seat].isYou;

/** Every hit since the viewer's last turn, unless the game has more to tell. */
export function tidingsOf(scene: Scene, ui: GameUi, names: Person[]): Tiding[] {
  if (ui.tidings) return ui.tidings(scene, names);
  const { log, view } = scene;
  const missed = new Set(sinceLastTurn(log, view.seat, ui.partingActs));
  const hits = ui.hits(log, view.seat).filter((hit) => missed.has(hit));
  return linesOf(hits, ui, names).map(({ text }) => ({ text: `${text}.`, isHit: true }));
}

/** The table hands the tidings to its dock, wherever the game's board has put that. */
export const [getTidings, setTidings] = createContext<() => Tiding[]>();
