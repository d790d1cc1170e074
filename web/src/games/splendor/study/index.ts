import type { Token } from '../../../jewels/types';
import { gemName, withGemNamed } from '../../../jewels/words';
import type { SplendorPosition } from '../../../lib/openapi';
import type { StudyUi } from '../../../table/contract';
import type { View } from '../types';
import Companion from './Companion.svelte';
import Editor from './Editor.svelte';
import exampleRecord from './example.txt?raw';
import { describeMove, sketchMove, withCost } from './moves';
import Picker from './Picker.svelte';

function editable(position: SplendorPosition): SplendorPosition {
  const { game, options, round, market, nobles, players, cities, orient, discarded } = position;
  const to_move = position.to_move ?? 0;
  return { game, options, round, to_move, market, nobles, players, cities, orient, discarded };
}

export default {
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
    'orient-goal': '.level .piece .orient',
    'strongholds-goal': '.piece .stronghold',
  },
  lessonOptions: (view: View) => ({ expansions: view.options.expansions ?? [] }),
  describeMove,
  sketchMove,
  reasonWords: { card: withCost, gem: (gem) => gemName(gem as Token) },
  Picker,
  Editor,
  editable,
  exampleRecord,
  wordRefusal: withGemNamed,
} satisfies StudyUi;
