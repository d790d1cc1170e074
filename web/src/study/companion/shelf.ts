/** The games that were followed before the present one, with their reviews and their files. */
import { ApiError, newKey } from '../../lib/api';
import { saveFile } from '../../lib/download';
import { asVisitor } from '../../lib/guest';
import type { OwnReviewPart, StartAndMoves } from '../../lib/openapi';
import { Slot, Slots } from '../../lib/store';
import { patience } from '../asking';
import { fingerprint } from '../fingerprint';
import { inBase64 } from '../starting';
import { recordOf, type Entries, type Following } from './entries';

export const shelfOf = ({ game }: Following) =>
  new Slots<{ entries: Entries; shelvedAt: number }>(`followed-${game}`);

// A review can be made again from its game, so it may make room for something that cannot.
const reviews = new Slots<OwnReviewPart>('followed-review', () => true);
export const reviewOf = (record: StartAndMoves, seat: number) =>
  reviews.at(fingerprint(JSON.stringify([record, seat])));

/** Puts the present game on the shelf, and makes these entries the present one. */
export function replacePresent(how: Following, next?: Entries): void {
  const present = new Slot<Entries>(how.key);
  const entries = present.read();
  const place = shelfOf(how).at(newKey().slice(0, 8));
  if (entries?.moves.length && !place.write({ entries, shelvedAt: Date.now() })) {
    place.remove();
    throw new ApiError('shelf-full');
  }
  if (next) present.write(next);
  else present.remove();
}

export function takeFromShelf(how: Following, id: string): void {
  const place = shelfOf(how).at(id);
  const shelved = place.read();
  if (!shelved) return;
  replacePresent(how, shelved.entries);
  place.remove();
}

export async function saveFollowed(how: Following, entries: Entries): Promise<void> {
  const body = { record: recordOf(how, entries), seat: entries.seat, names: entries.names };
  const text = await asVisitor.post('/api/companion/file', { body, patience });
  saveFile(`regalia-${how.game}-table.txt`, text);
}

export async function openFollowed(how: Following, file: File): Promise<void> {
  const body = { file: await inBase64(file) };
  const { start, seat, moves, names } = await asVisitor.post('/api/companion/open', {
    body,
    patience,
  });
  if (start.game !== how.game) throw new ApiError('not-followed');
  replacePresent(how, { players: start.players!, options: start.options, seat, names, moves });
}
