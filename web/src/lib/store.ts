/**
 * The one store of all that this browser holds.
 *
 * A value that cannot be written stays in memory, is tried again until it is, and the screen says
 * so meanwhile. Nothing is ever deleted to make room, except values that their slot calls expendable.
 */

import { createSubscriber } from 'svelte/reactivity';
import { BASE, isOnDevice } from './base';

// Two servers may share a site, each under its own path.
const PREFIX = `regalia.${BASE.slice(1)}`;
const RETRY_MS = 2000;
// A server's pages and its pages for playing offline share these: settings, and work that names
// no player, table or study. They keep all else apart.
const SHARED =
  /^(language|form-of-address|preferences|setup|solved|shown|solo|puzzles?|editor|draft|companion|followed)\b/;
const ON_DEVICE = 'device.';

const fullKeyOf = (key: string) =>
  PREFIX + (isOnDevice && !SHARED.test(key) ? ON_DEVICE : '') + key;

/** The key that is stored under this name, if it is one of these pages'. */
function keyOf(fullKey: string): string | undefined {
  const rest = fullKey.slice(PREFIX.length);
  return [rest, rest.slice(ON_DEVICE.length)].find((key) => fullKeyOf(key) === fullKey);
}

/** JSON, or null for no value. */
type Text = string | null;
type Change = (text: Text) => Text;

/** The changes that are not written yet, and the text that they lead to. */
const unwritten = new Map<string, { changes: Change[]; text: Text }>();
const watchers = new Set<(key: string, isFromOtherTab: boolean) => void>();
const expendableKeys: (() => string[])[] = [];
let retry: ReturnType<typeof setTimeout> | undefined;

function onDisk(key: string): Text {
  try {
    return localStorage.getItem(fullKeyOf(key));
  } catch {
    return null;
  }
}

function allKeys(): string[] {
  const keys = [...unwritten.keys()];
  try {
    keys.push(...Object.keys(localStorage).flatMap((fullKey) => keyOf(fullKey) ?? []));
  } catch {
    // Where storage is blocked, only memory has any.
  }
  return [...new Set(keys)];
}

function tryToWrite(key: string, text: Text): boolean {
  try {
    if (text === null) localStorage.removeItem(fullKeyOf(key));
    else localStorage.setItem(fullKeyOf(key), text);
    return true;
  } catch {
    // Where storage is blocked, there is nothing to remove.
    return text === null && onDisk(key) === null;
  }
}

function writeMakingRoom(key: string, text: Text): boolean {
  if (tryToWrite(key, text)) return true;
  const spare = expendableKeys.flatMap((list) => list()).filter((other) => !unwritten.has(other));
  return spare.some((other) => tryToWrite(other, null) && tryToWrite(key, text));
}

function flush(): void {
  clearTimeout(retry);
  for (const [key, { text }] of unwritten) {
    if (writeMakingRoom(key, text)) unwritten.delete(key);
  }
  if (unwritten.size) retry = setTimeout(flushAndTell, RETRY_MS);
}

function tell(key: string, isFromOtherTab = false): void {
  for (const watcher of [...watchers]) watcher(key, isFromOtherTab);
}

function flushAndTell(): void {
  const keys = [...unwritten.keys()];
  flush();
  for (const key of keys) if (!unwritten.has(key)) tell(key);
}

const textOf = (key: string) => (unwritten.has(key) ? unwritten.get(key)!.text : onDisk(key));

function apply(key: string, change: Change, replacesAll: boolean): boolean {
  const earlier = replacesAll ? [] : (unwritten.get(key)?.changes ?? []);
  unwritten.set(key, { changes: [...earlier, change], text: change(textOf(key)) });
  flush();
  // The writer may be a component that is being drawn, which must not change others at once.
  queueMicrotask(() => tell(key));
  return !unwritten.has(key);
}

addEventListener('storage', ({ key: fullKey }) => {
  const key = fullKey && keyOf(fullKey);
  if (!key) return;
  // What this tab could not write yet goes on top of what the other one wrote.
  const waiting = unwritten.get(key);
  if (waiting) waiting.text = waiting.changes.reduce((text, change) => change(text), onDisk(key));
  tell(key, true);
});
addEventListener('pagehide', flush);

function watch(watcher: (key: string, isFromOtherTab: boolean) => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

export function parse<T>(text: Text): T | undefined {
  try {
    // The released pages wrote `null` in place of removing a key.
    return JSON.parse(text ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

const toText = (value: unknown): Text => (value === undefined ? null : JSON.stringify(value));

/** One stored value. A released key's name and shape must keep opening. */
export class Slot<T> {
  #subscribe = createSubscriber((redraw) => watch((key) => key === this.key && redraw()));

  constructor(readonly key: string) {}

  /** A fresh copy of the newest value, whichever tab wrote it. */
  read(): T | undefined {
    return parse<T>(textOf(this.key));
  }

  /** The same as `read`, but an effect or a template that uses it follows its changes. */
  get current(): T | undefined {
    this.#subscribe();
    return this.read();
  }

  /** Stores the value. Returns false if only memory has it so far. */
  write(value: T): boolean {
    const text = toText(value);
    return apply(this.key, () => text, true);
  }

  /**
   * Changes the newest value, so that what another tab has added is kept. `change` may be called
   * again later, with a newer value. If it gives undefined, the value is removed.
   */
  update(change: (value: T | undefined) => T | undefined): boolean {
    return apply(this.key, (text) => toText(change(parse<T>(text))), false);
  }

  remove(): void {
    apply(this.key, () => null, true);
  }

  /** Calls `listener` when another tab changes the value. Returns a function that stops this. */
  onChangeInOtherTab(listener: (value: T | undefined) => void): () => void {
    return watch((key, isFromOtherTab) => {
      if (isFromOtherTab && key === this.key) listener(this.read());
    });
  }
}

/** Slots of one kind, each under `PREFIX.ID`. Writing one never overwrites another. */
export class Slots<T> {
  #start: string;
  #subscribe = createSubscriber((redraw) =>
    watch((key) => key.startsWith(this.#start) && redraw()),
  );

  /** A value of which `isExpendable` holds may be deleted when the browser runs out of room. */
  constructor(prefix: string, isExpendable?: (value: T) => boolean) {
    this.#start = `${prefix}.`;
    if (!isExpendable) return;
    expendableKeys.push(() =>
      this.entries().flatMap(([id, value]) => (isExpendable(value) ? [this.#start + id] : [])),
    );
  }

  at(id: string): Slot<T> {
    return new Slot<T>(this.#start + id);
  }

  /** Each id with its value, in no particular order. */
  entries(): [string, T][] {
    return allKeys().flatMap((key): [string, T][] => {
      const value = key.startsWith(this.#start) ? parse<T>(textOf(key)) : undefined;
      return value === undefined ? [] : [[key.slice(this.#start.length), value]];
    });
  }

  /** The same as `entries`, but an effect or a template that uses it follows their changes. */
  get current(): [string, T][] {
    this.#subscribe();
    return this.entries();
  }
}

/** The text of each value by its key. */
export function allValues(): Record<string, string> {
  const pairs = allKeys().map((key) => [key, textOf(key)]);
  return Object.fromEntries(pairs.filter(([, text]) => text !== null));
}

/** Changes a value from outside the page that uses it, which then takes it as from another tab. */
export function updateValue(key: string, change: (value: unknown) => unknown): void {
  new Slot(key).update(change);
  queueMicrotask(() => tell(key, true));
}

const subscribeToAll = createSubscriber(watch);

/** Whether closing the tab would lose something. An effect or a template follows it. */
export function hasUnwritten(): boolean {
  subscribeToAll();
  return unwritten.size > 0;
}
