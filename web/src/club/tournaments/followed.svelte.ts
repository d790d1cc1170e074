/** The live tournaments in which this device's player may be called to a table at any moment. */

import { knownGuest } from '../../lib/guest';
import type { Tournament } from '../../lib/openapi';
import { recall, remember } from '../../lib/storage';

export const followed = $state({ ids: recall<string[]>('tournaments') ?? [] });

export function setFollowed(id: string, isFollowed: boolean): void {
  if (followed.ids.includes(id) === isFollowed) return;
  followed.ids = isFollowed ? [...followed.ids, id] : followed.ids.filter((own) => own !== id);
  remember('tournaments', followed.ids);
}

export function follow({ id, status, terms, standings }: Tournament): void {
  const isIn = standings.some((row) => row.id === knownGuest()?.id && row.status === 'playing');
  setFollowed(id, isIn && !terms.clock.days && (status === 'open' || status === 'running'));
}
