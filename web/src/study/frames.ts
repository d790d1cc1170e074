import type { TableEvent } from '../lib/types';
import type { Scene } from '../table/contract';
import type { Frame } from './types';

/** A frame with the log up to it. The events of frames `from` on are its news. */
export function sceneAt(frames: Frame[], at: number, from: number): Scene {
  const eventsOf = (first: number) =>
    frames.slice(first, at + 1).flatMap((own) => own.events as TableEvent[]);
  return { view: frames[at].view, aids: frames[at].aids, log: eventsOf(0), news: eventsOf(from) };
}

/** An answer that tells a whole game so far. What it adds to the scene before is its news. */
export function sceneAfter(before: Scene | undefined, { view, aids, events }: Frame): Scene {
  const log = events as TableEvent[];
  return { view, aids, log, news: before ? log.slice(before.log.length) : [] };
}
