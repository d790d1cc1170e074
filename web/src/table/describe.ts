import type { GameUi } from '../games/contract';
import { t } from '../lib/i18n.svelte';
import type { TableEvent } from '../lib/types';

export interface Line {
  text: string;
  seat?: number;
}

/** Events in words, whether they are the table's or the game's. */
export function linesOf(events: TableEvent[], ui: GameUi, names: string[]): Line[] {
  const describe = (event: TableEvent) =>
    event.type.startsWith('table-')
      ? t(`log-${event.type}`, { name: names[event.seat!] })
      : ui.describe(event, names);
  return events
    .map((event) => ({ text: describe(event), seat: event.seat }))
    .filter((line) => line.text);
}
