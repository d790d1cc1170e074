import { t } from '../../lib/i18n.svelte';
import type { GameUi } from '../../table/contract';
import Board from './Board.svelte';
import Closeup from './Closeup.svelte';
import { flights, hits, PARTING_ACTS, pause, rounds, sound, tell } from './events';
import OptionsForm from './OptionsForm.svelte';
import Picture from './Picture.svelte';
import { useCatalog } from './pieces';
import { ending, scoreLines } from './scoring';
import type { View } from './types';

export default {
  Board,
  Picture,
  Closeup,
  OptionsForm,
  shortcuts: [
    ['T', 'sp-take'],
    ['B', 'sp-buy'],
    ['R', 'sp-reserve'],
    ['P', 'du-privilege'],
    ['F', 'du-replenish'],
  ],
  useCatalog,
  describeOptions: (options) => [
    ...(options.late_refill ? [t('du-option-late-refill')] : []),
    ...(options.hoarding_loses ? [t('du-option-hoarding')] : []),
  ],
  isLastRound: () => false,
  rounds,
  tell,
  hits,
  partingActs: PARTING_ACTS,
  flights,
  sound,
  pause,
  hasSecrets: (view: View) => view.players[view.seat!].reserved.some((entry) => entry.blind),
  scoreLines,
  ending,
} satisfies GameUi;
