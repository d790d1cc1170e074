import type { StudyUi } from '../../../table/contract';
import type { View } from '../types';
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
    'cities-goal': '.nobles .city',
    'cities-needs': '[data-piece="city:12"]',
    'posts-goal': '.posts .post',
    'posts-points': '[data-piece="post:5"]',
    'orient-goal': '.level .piece:has(.orient)',
    'strongholds-goal': '.piece:has(.stronghold)',
  },
  lessonOptions: (view: View) => ({ expansions: view.options.expansions ?? [] }),
  describeMove,
} satisfies StudyUi;
