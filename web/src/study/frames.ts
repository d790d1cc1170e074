import type { TableEvent } from '../lib/types';
import type { Scene } from '../table/contract';
import type { Frame } from './types';

/** The scene at frame `at`, with the log so far. The events from frame `from` on are its news. */
export function sceneAt(frames: Frame[], at: number, from: number): Scene {
  const eventsOf = (first: number) =>
    frames.slice(first, at + 1).flatMap((frame) => frame.events as TableEvent[]);
  return { view: frames[at].view, aids: frames[at].aids, log: eventsOf(0), news: eventsOf(from) };
}

/** The scene for a frame that holds the whole log. The events that `before` lacks are its news. */
export function sceneAfter(before: Scene | undefined, { view, aids, events }: Frame): Scene {
  const log = events as TableEvent[];
  return { view, aids, log, news: before ? log.slice(before.log.length) : [] };
}
