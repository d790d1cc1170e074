import { listOf, t } from '../../lib/i18n.svelte';
import type { GameUi } from '../../table/contract';
import './art/face.css';
import Board from './Board.svelte';
import Closeup from './Closeup.svelte';
import { flights, PARTING_ACTS, pause, rounds, sound, tell } from './events';
import OptionsForm from './OptionsForm.svelte';
import Picture from './Picture.svelte';
import { characterName, districtName, useCatalog } from './pieces';
import { ending, scoreLines } from './scoring';
import { hits, tidings } from './tidings';
import type { Setup, View } from './types';

function describeOptions(setup: Setup): string[] {
  return [
    t(`ci-edition-${setup.edition}`),
    t('ci-city-size', { size: setup.city_size }),
    listOf(setup.characters.map(characterName)),
    ...(setup.purple.length ? [listOf(setup.purple.map(districtName))] : []),
    ...(setup.gather_first ? [t('ci-option-gather-first')] : []),
    ...(setup.spare_own_city ? [t('ci-option-spare-own-city')] : []),
  ];
}

export default {
  Board,
  Picture,
  Closeup,
  OptionsForm,
  shortcuts: [
    ['1 … 9', 'ci-key-cards'],
    ['G', 'ci-move-gather-coins'],
    ['C', 'ci-move-gather-cards'],
    ['I', 'ci-chore-income'],
    ['P', 'ci-chore-power'],
    ['B', 'ci-chore-build'],
    ['E', 'ci-do-end'],
  ],
  useCatalog,
  describeOptions: (options) => describeOptions(options as Setup),
  isLastRound: (view: View) => view.completed.length > 0 && !view.result,
  rounds,
  tell,
  hits,
  tidings,
  partingActs: PARTING_ACTS,
  flights,
  sound,
  pause,
  hasSecrets: (view: View) => !view.result,
  scoreLines,
  ending,
} satisfies GameUi;
