import { t } from '../../lib/i18n.svelte';
import type { GameUi } from '../contract';
import Board from './Board.svelte';
import { describe, flights, pause } from './events';
import OptionsForm from './OptionsForm.svelte';
import { useCatalog } from './pieces';
import Score from './Score.svelte';
import type { View } from './types';

export default {
  Board,
  OptionsForm,
  Score,
  useCatalog,
  describe,
  flights,
  pause,
  describeOptions: (options) => [
    t('sp-target', { target: Number(options.target) }),
    ...(options.short_takes ? [t('sp-option-short-takes')] : []),
    ...(options.strict_limit ? [t('sp-option-strict-limit')] : []),
    ...(options.extra_nobles ? [t('sp-option-extra-nobles')] : []),
  ],
  hasSecrets: (view: View) => view.players[view.seat!].reserved.some((entry) => entry.blind),
} satisfies GameUi;
