import { hasMessage, language, t } from '../lib/i18n.svelte';
import { botName, seatLetter } from '../lib/names';
import type { Scene, StudyUi } from '../table/contract';
import type { Advice, Reason } from './types';

export const reasonText = ({ code, details }: Reason) => t(`why-${code}`, details);

export function adviceText(
  advice: Advice,
  study: Pick<StudyUi, 'describeMove'>,
  scene: Scene,
  names: string[],
): string {
  return t('hint-move', {
    move: study.describeMove(advice.move, scene, names),
    reason: reasonText(advice.reason),
  });
}

export const percent = (share: number, signDisplay: 'auto' | 'exceptZero' = 'auto', digits = 0) =>
  new Intl.NumberFormat(language(), {
    style: 'percent',
    signDisplay,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(share);

export const decimal = (value: number) =>
  new Intl.NumberFormat(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 }).format(
    value,
  );

/** A record's names, with bots translated and repeats numbered. */
export function namesOf(given: (string | null)[]): string[] {
  return given.map((name, seat) => {
    if (!name) return t('seat-player', { letter: seatLetter(seat) });
    const shown = hasMessage(`bot-${name}`) ? botName(name) : name;
    const isShared = given.indexOf(name) !== given.lastIndexOf(name);
    return isShared ? t('seat-told-apart', { name: shown, letter: seatLetter(seat) }) : shown;
  });
}
