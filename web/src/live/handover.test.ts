import { expect, test } from 'vitest';
import type { SeatInfo, TableState } from '../lib/types';
import { stateOf } from '../testing';
import { handOver } from './handover';

const SUBSETS = [[], [0], [1], [0, 1]];
const EITHER = [null, 0, 1];

function handover(mover: number, holder: number | null, secretive: number[], away: number[] = []) {
  const seats = [0, 1, 2].map(
    (seat) => ({ status: away.includes(seat) ? 'left' : 'present' }) as SeatInfo,
  );
  const states = [0, 1, null].map((seat) =>
    stateOf(1, seat, { to_move: mover, seats, view: { seat } as TableState['view'] }),
  );
  return handOver(states, holder, (view) => secretive.includes((view as { seat: number }).seat));
}

test('a view with secrets is shown only to its holder, and never while they are away', () => {
  for (const mover of [0, 1, 2])
    for (const holder of EITHER)
      for (const secretive of SUBSETS)
        for (const away of SUBSETS) {
          const { viewer } = handover(mover, holder, secretive, away);
          if (secretive.includes(viewer!))
            expect([viewer, away.includes(viewer!)]).toEqual([holder, false]);
        }
});

test('without secrets the screen follows the turn', () => {
  expect(handover(1, 0, [])).toEqual({ viewer: 1, awaited: null });
});

test('the last player sees their move, and then the table waits for the next', () => {
  expect(handover(1, 0, [0, 1])).toEqual({ viewer: 0, awaited: 1 });
  expect(handover(1, null, [0, 1])).toEqual({ viewer: null, awaited: 1 });
  expect(handover(1, 1, [0, 1])).toEqual({ viewer: 1, awaited: null });
});
