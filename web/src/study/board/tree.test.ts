import { expect, test } from 'vitest';
import { namesIn, Node, nodesOf, recordOf, rootOf } from './tree.svelte';

const played = (...moves: string[]) =>
  moves.map((move) => ({ move, seat: move.startsWith('deal') ? -1 : 0 }));
const moves = (nodes: { move: string }[]) => nodes.map(({ move }) => move);

test('a tree keeps its order through its list, and a promoted line becomes the main one', () => {
  const root = new Node();
  root.grow(played('a', 'b', 'c'));
  const side = root.grow(played('a', 'x', 'y'));
  expect(moves(nodesOf(root))).toEqual(['a', 'b', 'x', 'y', 'c']);
  side.promote();
  const nodes = nodesOf(root);
  expect([moves(nodes), side.isMain]).toEqual([['a', 'x', 'b', 'c', 'y'], true]);
  expect(nodesOf(rootOf({ game: '', title: '', start: '', comment: '', nodes }))).toEqual(nodes);
});

test('a step passes over the deals', () => {
  const root = new Node();
  const end = root.grow(played('deal 1', 'buy 1', 'deal 2'));
  expect([root.dealt.move, end.previous.move, end.frame]).toEqual(['deal 1', 'deal 1', 1]);
  expect(recordOf('head\n\n', end)).toBe('head\n\n   deal 1\n0: buy 1\n   deal 2\n');
});

test('names are read from the start', () => {
  expect(namesIn('name 0: Dana\nname 2: " x"\n', 3)).toEqual(['Dana', null, ' x']);
});
