import type { StudyUi } from '../../../table/contract';
import { characterName, districtName } from '../pieces';
import Companion from './Companion.svelte';
import Draft from './Draft.svelte';
import Editor from './Editor.svelte';
import exampleRecord from './example.txt?raw';
import { describeMove, sketchMove } from './moves';
import Picker from './Picker.svelte';
import { editable } from './positions';

export default {
  Companion,
  Draft,
  tipPrefix: 'ci',
  tipSubjects: {
    goal: '[data-mat="0"]',
    score: '.points',
    calling: '[aria-current="step"]',
    crown: '[data-spot^="crown"]',
    killed: 'ol [data-place="role:merchant"]',
    suspects: '.roles.many',
    theft: '[data-spot="coins-0"]',
  },
  describeMove,
  sketchMove,
  reasonWords: { district: districtName, rejected: districtName, character: characterName },
  Picker,
  Editor,
  editable,
  exampleRecord,
  wordRefusal: ({ details, ...rest }) => ({
    ...rest,
    details: {
      ...details,
      card: details?.card ? districtName(String(details.card)) : '',
      character: details?.character ? characterName(String(details.character)) : '',
    },
  }),
} satisfies StudyUi;
