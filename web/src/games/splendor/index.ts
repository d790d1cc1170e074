import { t } from '../../lib/i18n.svelte';
import type { Options } from '../../lib/types';
import type { GameUi } from '../../table/contract';
import Board from './Board.svelte';
import Closeup from './Closeup.svelte';
import { flights, hits, PARTING_ACTS, pause, rounds, sound, tell } from './events';
import OptionsForm from './OptionsForm.svelte';
import Picture from './Picture.svelte';
import { useCatalog } from './pieces';
import { ending, scoreLines } from './scoring';
import type { Expansion, View } from './types';

const expansionsOf = (options: Options) => (options.expansions ?? []) as Expansion[];

export default {
  Board,
  Picture,
  Closeup,
  OptionsForm,
  shortcuts: [
    ['1 … 5', 'sp-key-gems'],
    ['T', 'sp-take'],
    ['B', 'sp-buy'],
    ['R', 'sp-reserve'],
  ],
  useCatalog,
  describeOptions: (options) => [
    ...expansionsOf(options).map((name) => t(`sp-expansion-${name}`)),
    ...(expansionsOf(options).includes('cities')
      ? []
      : [t('sp-target', { target: Number(options.target) })]),
    ...(options.short_takes ? [t('sp-option-short-takes')] : []),
    ...(options.strict_limit ? [t('sp-option-strict-limit')] : []),
    ...(options.extra_nobles ? [t('sp-option-extra-nobles')] : []),
  ],
  isLastRound: (view: View) => view.last_round && !view.result,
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
