/** Which tip to show. */

import type { Tip } from '../table/contract';

/**
 * The unread tips for one decision, in order. `readHere` has those that were read at this decision.
 * An aside waits for a decision that has no other tip, so that they come one at a time.
 */
export function unreadTips(relevant: Tip[], read: string[], readHere: string[]): Tip[] {
  const unread = relevant.filter(({ id }) => !read.includes(id));
  const pressing = unread.filter(({ isAside }) => !isAside);
  return pressing.length || readHere.length ? pressing : unread.slice(0, 1);
}
