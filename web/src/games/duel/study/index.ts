import type { Token } from '../../../jewels/types';
import { gemName, withGemNamed } from '../../../jewels/words';
import type { DuelPosition } from '../../../lib/openapi';
import type { StudyUi } from '../../../table/contract';
import Editor from './Editor.svelte';
import exampleRecord from './example.txt?raw';
import { describeMove, lineName, sketchMove, withCost } from './moves';
import Picker from './Picker.svelte';

function editable(position: DuelPosition): DuelPosition {
  const { game, options, turn, board, pyramid, players } = position;
  return { game, options, turn, to_move: position.to_move ?? 0, board, pyramid, players };
}

export default {
  messages: ['duel-study'],
  tipPrefix: 'du',
  tipSubjects: {
    goal: '.victories',
    cards: '[data-piece="card:24"], .own .holdings',
    gift: '[data-spot="privileges-0"]',
    abilities: '[data-piece="card:11"], [data-piece="card:31"], [data-piece="card:27"]',
  },
  describeMove,
  sketchMove,
  reasonWords: {
    card: withCost,
    gem: (gem) => gemName(gem as Token),
    line: (cells) => lineName(cells.split(' ')),
  },
  Picker,
  Editor,
  editable,
  exampleRecord,
  wordRefusal: withGemNamed,
} satisfies StudyUi;
