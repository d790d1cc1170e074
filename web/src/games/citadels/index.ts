import { listOf, t } from '../../lib/i18n.svelte';
import type { GameUi } from '../contract';
import Board from './Board.svelte';
import { describe, flights, pause } from './events';
import OptionsForm from './OptionsForm.svelte';
import { characterName, districtName, useCatalog } from './pieces';
import Score from './Score.svelte';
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
  OptionsForm,
  Score,
  useCatalog,
  describe,
  flights,
  pause,
  describeOptions: (options) => describeOptions(options as Setup),
  hasSecrets: (view: View) => !view.result,
} satisfies GameUi;
