import { expect, test } from 'vitest';
import { blankStudy, played } from './samples';
import { Study } from './tree.svelte';

const moves = (study: Study) => study.tree().nodes.map(({ move }) => move);
const asked = (study: Study, address: string) => study.nodeAsked(new URLSearchParams(address));

test('a tree keeps its order through its list, and a promoted line becomes the main one', () => {
  const study = blankStudy();
  study.root.grow(played('a', 'b', 'c'));
  const side = study.root.grow(played('a', 'x', 'y'));
  expect(moves(study)).toEqual(['a', 'b', 'x', 'y', 'c']);
  side.promote();
  expect([moves(study), side.isMain]).toEqual([['a', 'x', 'b', 'c', 'y'], true]);
  expect(new Study(study.tree()).tree()).toEqual(study.tree());
});

test('a step passes over the deals, and shows the comments of all that it passes', () => {
  const study = blankStudy();
  const { root } = study;
  const end = root.grow(played('deal 1', 'buy 1', 'deal 2'));
  expect([root.dealt.move, end.previous.move, end.frame]).toEqual(['deal 1', 'deal 1', 1]);
  expect(study.recordAt(end).moves).toEqual(['deal 1', 'buy 1', 'deal 2']);
  [root.comment, end.parent!.comment, end.comment] = ['Start', 'Cheap', 'Lucky'];
  expect([root.dealt.comments, end.comments]).toEqual([['Start'], ['Cheap', 'Lucky']]);
});

test('a link names the same move whatever is added before it, and none once that is deleted', () => {
  const study = blankStudy();
  const linked = study.root.grow(played('a', 'b', 'c'));
  expect([asked(study, 'at=3'), asked(study, 'move=3')]).toEqual([linked, linked]);
  // Links that people have shared hold this key.
  expect(linked.key).toBe('1iv2rejd3');
  study.root.grow(played('x', 'b', 'c')).promote();
  const later = new Study(study.tree());
  expect(later.recordAt(asked(later, `node=${linked.key}`)!).moves).toEqual(['a', 'b', 'c']);
  linked.remove();
  expect(asked(study, `node=${linked.key}`)).toBeUndefined();
});

test('a move that a file gives twice keeps both comments', () => {
  const nodes = ['One', 'Two'].map((comment) => ({ parent: -1, move: 'a', seat: 0, comment }));
  expect(new Study({ ...blankStudy().tree(), nodes }).root.children[0].comment).toBe('One\nTwo');
});
