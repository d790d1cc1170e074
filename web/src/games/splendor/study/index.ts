import type { StudyUi, Tip } from '../../contract';
import type { View } from '../types';
import Companion from './Companion.svelte';
import { describeMove, piecesOf } from './moves';
import Rules from './Rules.svelte';
import Strategy from './Strategy.svelte';

/** A game that is well under way, so that a noble and the end both come within minutes. */
const position = {
  game: 'splendor',
  options: { target: 7 },
  market: [
    [2, 13, 31, 38],
    [42, 49, 55, 61],
    [72, 77, 83, 88],
  ],
  nobles: [2, 4, 8],
  players: [{ cards: [18, 19, 20, 25, 26, 33, 34] }, { cards: [1, 3, 9, 10] }],
};

const can = (verb: string) => (_: View, legal: string[]) =>
  legal.some((move) => move.startsWith(verb));
const inRound = (round: number) => (view: View) => view.round >= round && view.phase === 'act';

const tips: Tip[] = [
  { id: 'sp-goal', applies: inRound(1), about: '[data-spot="points-0"]' },
  { id: 'sp-cards', applies: inRound(1), about: '[data-card="38"], [data-spot^="bonus-0"]' },
  { id: 'sp-take', applies: can('take'), about: '[data-bank]' },
  { id: 'sp-buy', applies: can('buy'), about: '.affordable' },
  { id: 'sp-nobles', applies: inRound(3), about: '[data-noble]' },
  { id: 'sp-reserve', applies: inRound(4), about: '[data-bank="gold"]' },
  { id: 'sp-end', applies: inRound(5) },
  { id: 'sp-return', applies: can('return'), about: '[data-own]' },
  { id: 'sp-pay', applies: can('pay') },
];

export default {
  Rules,
  Strategy,
  Companion,
  lesson: { position, tips },
  describeMove,
  piecesOf,
} satisfies StudyUi;
