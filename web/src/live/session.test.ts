import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { loadMessages } from '../lib/i18n.svelte';
import { keysOf, updateKeys } from '../lib/storage';
import { toast } from '../lib/toasts.svelte';
import type { TableState } from '../lib/types';
import { stateOf } from '../testing';
import { Session } from './session.svelte';

class FakeSocket {
  static OPEN = 1;
  static newest: FakeSocket;
  readyState = 1;
  sent: Record<string, unknown>[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  constructor() {
    FakeSocket.newest = this;
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
}

let session: Session;

const say = (message: object) => FakeSocket.newest.onmessage!({ data: JSON.stringify(message) });
const movesSent = () => FakeSocket.newest.sent.filter(({ type }) => type === 'move');

async function hear(...states: TableState[]) {
  for (const state of states) say({ type: 'state', ...state });
  await vi.advanceTimersByTimeAsync(0);
}

function sitWith(tokens: string[]) {
  updateKeys('t', { tokens });
  session = new Session('t');
  FakeSocket.newest.onopen!();
}

const confirm = (version: number, rest = {}) =>
  hear(stateOf(version, 0, { move_key: movesSent().at(-1)!.key as string, ...rest }));

beforeAll(() => loadMessages('shell'));
beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
});
afterEach(() => session.close());

test('a gesture goes a move at a time, marked as one, and no other gets in between', async () => {
  sitWith(['a']);
  await hear(stateOf(5, 0));
  void session.play(0, ['return red', 'return blue']);
  void session.play(0, ['pass']);
  await confirm(6);
  await confirm(7);
  expect(movesSent()).toMatchObject([
    { move: 'return red', version: 5, continues: false },
    { move: 'return blue', version: 6, continues: true },
  ]);
  expect(session.isSending).toBe(false);
});

test('a gesture stops when the turn has passed, or a move is refused', async () => {
  sitWith(['a']);
  await hear(stateOf(5, 0));
  void session.play(0, ['income', 'end']);
  await confirm(6, { to_move: 1 });
  void session.play(0, ['keep red', 'pay']);
  say({ type: 'error', code: 'stale-version', details: {}, key: movesSent()[1].key });
  await vi.advanceTimersByTimeAsync(0);
  expect(movesSent().map(({ move }) => move)).toEqual(['income', 'keep red']);
  expect([session.isSending, toast.text]).toEqual([false, expect.stringContaining('not made')]);
});

test('after a cut link a move is sent again under its key, unless it counted', async () => {
  sitWith(['a']);
  await hear(stateOf(5, 0));
  void session.play(0, ['pass']);
  const [first] = movesSent();
  for (const [state, resent] of [
    [stateOf(5, 0), [first]],
    [stateOf(6, 0, { move_key: first.key as string }), []],
  ] as const) {
    session.reseat();
    FakeSocket.newest.onopen!();
    await hear(state);
    expect([FakeSocket.newest.sent[0].since, movesSent()]).toEqual([5, resent]);
  }
});

test('a move made offline can be cancelled, but not one that has gone out', async () => {
  const reconnect = async () => {
    session.reseat();
    FakeSocket.newest.onopen!();
    await hear(stateOf(5, 0));
  };
  sitWith(['a']);
  await hear(stateOf(5, 0));
  FakeSocket.newest.onclose!();
  void session.play(0, ['income', 'end']);
  expect(session.delay).toBe('unsent');
  session.cancelMove();
  await reconnect();
  expect([movesSent(), session.isSending, session.delay]).toEqual([[], false, undefined]);

  void session.play(0, ['pass']);
  await vi.advanceTimersByTimeAsync(1000);
  session.cancelMove();
  expect([session.isSending, session.delay]).toEqual([true, 'unanswered']);
});

test('a new name shows at once, and holds up no turn', async () => {
  sitWith(['a']);
  await hear(stateOf(4, 0));
  session.playback.pause = () => 5000;
  await hear(stateOf(5, 0));
  const [own, rival] = stateOf(5, 0).seats;
  await hear(stateOf(5, 0, { events: [], seats: [own, { ...rival, name: 'Bob' }] }));
  expect([session.table!.seats[1].name, session.playback.isBehind]).toEqual(['Bob', false]);
});

test('a host with no seat follows by the host’s token, for as long as it works', async () => {
  updateKeys('t', { host: 'h' });
  sitWith([]);
  expect(FakeSocket.newest.sent[0].tokens).toEqual(['h']);
  say({ type: 'error', code: 'seat-lost', details: { index: 0 }, key: null });
  await hear(stateOf(5, null));
  FakeSocket.newest.onopen!();
  expect(FakeSocket.newest.sent[0].tokens).toEqual([null]);
});

test('chat that was erased while the link was down is gone when it is back', () => {
  sitWith(['a']);
  say({ type: 'chat', messages: [{ number: 1, seat: null, text: 'hi' }] });
  session.reseat();
  FakeSocket.newest.onopen!();
  say({ type: 'chat', messages: [] });
  expect(session.chat).toEqual([]);
});

test('a shared device asks for the spectator’s view, and shows nothing until all are here', async () => {
  sitWith(['a', 'b']);
  expect(FakeSocket.newest.sent[0].tokens).toEqual(['a', 'b', null]);
  await hear(stateOf(5, 0), stateOf(5, 1));
  expect(session.table).toBeUndefined();
  await hear(stateOf(5, null));
  expect(session.seats).toEqual([0, 1]);
});

test('a token that has stopped working is dropped', async () => {
  sitWith(['a', 'b']);
  say({ type: 'error', code: 'seat-lost', details: { index: 0 }, key: null });
  await hear(stateOf(5, 1));
  expect(keysOf('t').tokens).toEqual(['b']);
});

test('what was read of the chat stays read after a reload', () => {
  const lines = { type: 'chat', messages: [{ number: 1, seat: 1, text: 'hi' }] };
  sitWith(['a']);
  say(lines);
  expect(session.unreadChat).toBe(1);
  session.markChatRead();
  session.close();
  sitWith(['a']);
  say(lines);
  expect(session.unreadChat).toBe(0);
});
