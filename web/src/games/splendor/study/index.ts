import type { StudyUi } from '../../../table/contract';
import Companion from './Companion.svelte';
import { describeMove } from './moves';
import Rules from './Rules.svelte';
import Strategy from './Strategy.svelte';

export default {
  Rules,
  Strategy,
  Companion,
  tipPrefix: 'sp',
  tipSubjects: {
    goal: '.points',
    cards: '[data-piece="card:47"], .own .holdings',
    nobles: '.nobles [data-piece="noble:2"]',
  },
  describeMove,
} satisfies StudyUi;
