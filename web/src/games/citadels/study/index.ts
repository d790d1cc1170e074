import { t } from '../../../lib/i18n.svelte';
import type { Scene, StudyUi } from '../../../table/contract';
import { messageId, nameAt, readMove } from '../moves';
import { characterName, colourName, districtName } from '../pieces';
import type { View } from '../types';
import Rules from './Rules.svelte';
import Strategy from './Strategy.svelte';

/** It needs no prices, so that it also serves for a rival's move. */
function describeMove(text: string, { view }: Scene<View>, names: string[]): string {
  const { verb, area, place, number, colour } = readMove(text, view.to_move);
  const subject =
    !area || area === 'seat' || area === 'bar'
      ? ''
      : (area === 'role' ? characterName : districtName)(nameAt(place!));
  const name = names[number ?? view.to_move!] ?? '';
  return t(`ci-move-${messageId(verb)}`, {
    subject,
    name,
    count: number ?? 0,
    colour: colour ? colourName(colour) : '',
  });
}

export default {
  Rules,
  Strategy,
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
} satisfies StudyUi;
