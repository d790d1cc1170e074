import { expect, test } from 'vitest';
import { merge, outlineOf } from './outline';
import { blankStudy, played } from './samples';
import { Study } from './tree.svelte';

const copyOf = (study: Study) => new Study(study.tree());
const nodesIn = ({ root }: Study) => [root, ...root.descendants()];

/** Adds, comments, deletes and promotes at random. */
function edit(study: Study, below: (count: number) => number, changes: number, author: string) {
  for (let change = 0; change < changes; change++) {
    const nodes = nodesIn(study);
    const [node, kind] = [nodes[below(nodes.length)], below(8)];
    if (kind < 4) node.grow(played('abc'[below(3)], 'abc'[below(3)]));
    else if (kind < 6) node.comment = `${author} ${change}.`;
    else if (kind < 7) node.promote();
    else if (node.parent) node.remove();
  }
}

function versions(seed: number) {
  const below = (count: number) => (seed = (seed * 48_271) % 2_147_483_647) % count;
  const base = blankStudy();
  edit(base, below, 12, 'Base');
  const [mine, theirs] = [copyOf(base), copyOf(base)];
  edit(mine, below, 5, 'Mine');
  edit(theirs, below, 5, 'Theirs');
  return { base, mine, theirs };
}

function merged(mine: Study, theirs: Study, base: Study): Study {
  const result = copyOf(mine);
  merge(result, copyOf(theirs), outlineOf(base));
  return result;
}

const SEEDS = Array.from({ length: 100 }, (_, at) => at + 1);

test('changes on one side alone give exactly that side', () => {
  for (const { base, mine } of SEEDS.map(versions)) {
    expect(merged(mine, base, base).tree()).toEqual(mine.tree());
    expect(merged(base, mine, base).tree()).toEqual(mine.tree());
    expect(merged(mine, mine, base).tree()).toEqual(mine.tree());
  }
});

test('every move and comment that either side added is kept', () => {
  for (const { base, mine, theirs } of SEEDS.map(versions)) {
    const result = merged(mine, theirs, base);
    for (const { key, comment } of [...nodesIn(mine), ...nodesIn(theirs)]) {
      if (base.find(key)?.comment !== comment) expect(result.find(key)?.comment).toContain(comment);
    }
  }
});
