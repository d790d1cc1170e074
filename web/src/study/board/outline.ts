/** Joins two versions of a study, so that the work done on each is kept. */
import { fingerprint } from '../fingerprint';
import type { Node, Study } from './tree.svelte';

/** Enough of a version to tell later what was changed: fingerprints in place of its texts. */
export interface Outline {
  title: string;
  /** Each node's key and comment, in the order of the study's file. */
  nodes: [key: string, comment: string][];
}

/** The outline of an empty study. With it as the base, all that two versions hold counts as added. */
export const BLANK: Outline = { title: fingerprint(''), nodes: [] };

const withDescendants = (node: Node) => [node, ...node.descendants()];

export const outlineOf = ({ title, root }: Study): Outline => ({
  title: fingerprint(title),
  nodes: withDescendants(root).map((node) => [node.key, fingerprint(node.comment)]),
});

export const digestOf = (outline: Outline) => fingerprint(JSON.stringify(outline));

/** Merges two versions of a comment. Where both have rewritten it, both texts are kept. */
function mergedComment(mine: string, theirs: string, base = fingerprint('')): string {
  if (fingerprint(theirs) === base) return mine;
  if (fingerprint(mine) === base || theirs.includes(mine)) return theirs;
  return mine.includes(theirs) ? mine : `${theirs}\n${mine}`;
}

/** Makes in `mine` the changes that lead from `base` to `theirs`, whose nodes it takes over. */
export function merge(mine: Study, theirs: Study, base: Outline): void {
  const comments = new Map(base.nodes);
  const ranks = new Map(base.nodes.map(([key], rank) => [key, rank]));
  const rankOf = (node: Node) => ranks.get(node.key) ?? ranks.size;
  /** What one side has deleted stays only if the other has since worked on it. */
  const isWorkedOn = (top: Node) =>
    withDescendants(top).some((node) => comments.get(node.key) !== fingerprint(node.comment));

  if (fingerprint(mine.title) === base.title) mine.title = theirs.title;
  const pairs = [[mine.root, theirs.root]];
  for (const [node, twin] of pairs) {
    node.comment = mergedComment(node.comment, twin.comment, comments.get(node.key));
    const [known, met] = [node.children, twin.children];
    const shared = known.filter((child) => twin.child(child.move));
    pairs.push(...shared.map((child) => [child, twin.child(child.move)!]));
    const ours = known.filter((child) => shared.includes(child) || isWorkedOn(child));
    const others = met.flatMap(
      (child) => node.child(child.move) ?? (isWorkedOn(child) ? child : []),
    );
    const isReordered = known.some((child, at) => at && rankOf(child) < rankOf(known[at - 1]));
    node.children = [...new Set(isReordered ? [...ours, ...others] : [...others, ...ours])];
    for (const child of node.children) child.parent = node;
  }
}
