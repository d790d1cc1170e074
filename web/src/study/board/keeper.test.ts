import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { StudyTree } from '../types';
import { drafts, openNewBoard } from './drafts';
import { Keeper } from './keeper.svelte';
import { blankStudy, played } from './samples';
import { Study } from './tree.svelte';

type Fate = 'answered' | 'failed' | 'unanswered';
const { remote } = vi.hoisted(() => ({
  remote: {} as { answer(request: Request): Promise<Response> },
}));
vi.mock('../../lib/transport', () => ({ send: (request: Request) => remote.answer(request) }));

let kept: Map<string, { tree: StudyTree; version: number; isMine: boolean }>;
/** What becomes of the next requests that change something. The others are answered. */
let fates: Fate[];

/** The routes for studies, as docs/study-http.md tells them. */
function serve(
  method: string,
  id: string,
  body: { tree: StudyTree; key: string; version: number },
) {
  const study = kept.get(id);
  if (id === 'start') return blankStudy().tree();
  if (method === 'POST') {
    id = `s-${body.key}`;
    if (!kept.has(id)) kept.set(id, { tree: body.tree, version: 1, isMine: true });
    return { id, version: kept.get(id)!.version };
  }
  if (!study) return { code: 'study-not-found' };
  if (method === 'GET') return { tree: study.tree, version: study.isMine ? study.version : null };
  if (JSON.stringify(study.tree) === JSON.stringify(body.tree))
    return { id, version: study.version };
  if (body.version !== study.version) return { code: 'study-changed' };
  return {
    id,
    version: Object.assign(study, { tree: body.tree, version: body.version + 1 }).version,
  };
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  localStorage.clear();
  localStorage['regalia.guest'] = JSON.stringify({ id: 'me', token: 'secret' });
  [kept, fates] = [new Map([['s-1', { tree: blankStudy().tree(), version: 1, isMine: true }]]), []];
  remote.answer = async (request) => {
    const fate = (request.method !== 'GET' && fates.shift()) || 'answered';
    if (fate === 'failed') throw new Error(fate);
    const body = JSON.parse((await request.text()) || '{}');
    const answer = serve(request.method, request.url.split('/').at(-1)!, body);
    if (fate === 'unanswered') throw new Error(fate);
    return Response.json(answer, { status: 'code' in answer ? 409 : 200 });
  };
});
afterEach(() => void (vi.clearAllTimers(), vi.useRealTimers()));

function comment(keeper: Keeper, text: string) {
  keeper.study.root.comment = text;
  keeper.noteChange();
}

function add(keeper: Keeper, move: string) {
  keeper.study.root.grow(played(move));
  keeper.noteChange();
}

function reload(id: string) {
  vi.clearAllTimers();
  return Keeper.open(id);
}

const until = (check: () => unknown) =>
  vi.waitFor(
    async () => {
      await vi.advanceTimersByTimeAsync(500);
      expect(check()).toBeTruthy();
    },
    { interval: 1, timeout: 4000 },
  );
const movesOf = ({ nodes }: StudyTree) => nodes.map(({ move }) => move);

function changeElsewhere(move: string) {
  const there = kept.get('s-1')!;
  const study = new Study(there.tree);
  study.root.grow(played(move));
  Object.assign(there, { tree: study.tree(), version: there.version + 1 });
}

test('a failed save says so, and is tried again until it is made', async () => {
  const keeper = await Keeper.open('s-1');
  fates = ['failed', 'unanswered', 'failed'];
  comment(keeper, 'Mine');
  await until(() => keeper.failure);
  await until(() => !keeper.isChanged);
  expect([kept.get('s-1')!.tree.comment, keeper.failure]).toEqual(['Mine', undefined]);
  expect(drafts.entries()).toEqual([]);
});

test.each([
  [false, 'Mine'],
  [true, ''],
])('after the board is left, saving goes on unless discarded (%s)', async (discards, saved) => {
  const keeper = await Keeper.open('s-1');
  fates = ['failed'];
  comment(keeper, 'Mine');
  await until(() => keeper.failure);
  keeper.close();
  if (discards) drafts.at('s-1').remove();
  await until(() => !vi.getTimerCount() && !drafts.entries().length);
  expect(kept.get('s-1')!.tree.comment).toBe(saved);
});

test.each(['Rewritten', ''])(
  'a reload after a lost answer keeps the owner and “%s”',
  async (last) => {
    const before = await Keeper.open('s-1');
    fates = ['unanswered'];
    comment(before, 'First');
    await until(() => before.failure);
    comment(before, last);
    const after = await reload('s-1');
    await until(() => !after.isChanged);
    expect([after.version, kept.size, kept.get('s-1')!.tree.comment]).toEqual([3, 1, last]);
  },
);

test.each<Fate>(['failed', 'unanswered'])('keeping that is %s makes one study', async (fate) => {
  drafts.at('new-1').write({ tree: blankStudy().tree(), version: null });
  const before = await Keeper.open('new-1');
  comment(before, 'First');
  fates = [fate];
  await expect(before.keep()).rejects.toMatchObject({ code: 'offline' });
  comment(before, 'Rewritten');
  const after = await reload('new-1');
  await until(() => !after.isChanged);
  expect([kept.size, kept.get(after.id)!.tree.comment]).toEqual([2, 'Rewritten']);
  expect(drafts.entries()).toEqual([]);
});

test('changes from two devices end in one study', async () => {
  const keeper = await Keeper.open('s-1');
  changeElsewhere('theirs');
  add(keeper, 'mine');
  await until(() => !keeper.isChanged);
  expect(movesOf(kept.get('s-1')!.tree)).toEqual(['theirs', 'mine']);
});

test('a reader who has tried a move keeps it, and sees what the author adds', async () => {
  kept.get('s-1')!.isMine = false;
  add(await Keeper.open('s-1'), 'tried');
  changeElsewhere('added');
  expect(movesOf((await reload('s-1')).study.tree())).toEqual(['added', 'tried']);
  expect(movesOf(kept.get('s-1')!.tree)).toEqual(['added']);
});

test('two tabs on one draft lose nothing of each other’s', async () => {
  drafts.at('new-1').write({ tree: blankStudy().tree(), version: null });
  const [one, other] = [await Keeper.open('new-1'), await Keeper.open('new-1')];
  add(one, 'one');
  add(other, 'other');
  comment(one, 'Both');
  const { tree } = drafts.at('new-1').read()!;
  expect([movesOf(tree), tree.comment]).toEqual([['one', 'other'], 'Both']);
});

test('changes to a study that was deleted stay, and can be kept as a new one', async () => {
  const keeper = await Keeper.open('s-1');
  kept.clear();
  comment(keeper, 'Mine');
  await until(() => keeper.failure);
  await (await reload('s-1')).keep();
  expect([...kept.values()].map(({ tree }) => tree.comment)).toEqual(['Mine']);
});

test('untouched boards push out only each other', async () => {
  const table = { game: 'splendor' };
  await openNewBoard(table, false);
  const [[id]] = drafts.entries();
  comment(await Keeper.open(id), 'Mine');
  for (let board = 0; board < 20; board++) await openNewBoard(table, false);
  expect([drafts.entries().length, drafts.at(id).read()?.tree.comment]).toEqual([9, 'Mine']);
});
