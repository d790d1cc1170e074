import { language, t } from '../lib/i18n.svelte';
import { botName, isBotName, seatLetter } from '../lib/names';
import type { StudyUi } from '../table/contract';
import type { Advice, Reason } from './types';

/** A reason in words. Its details `card` and `rival` are ids, which are named here. */
export function reasonText({ code, details }: Reason, study: StudyUi, names: string[]): string {
  const card = details.card ? study.describeCard!(details.card) : '';
  return t(`why-${code}`, { ...details, card, rival: names[details.rival] ?? '' });
}

export const adviceText = (advice: Advice, study: StudyUi, names: string[]) =>
  t('hint-move', {
    move: study.describeMove(advice.move, names),
    chance: percent(advice.chance),
    reason: reasonText(advice.reason, study, names),
  });

/** The viewer's seat by that name, and the others by their letters. */
export const namesAround = (own: number, players: number, name: string) =>
  Array.from({ length: players }, (_, seat) =>
    seat === own ? name : t('seat-player', { letter: seatLetter(seat) }),
  );

export const dateText = (at: number) =>
  new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }).format(at);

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

/** A record's names, with bots translated, and repeats told apart by their seats' letters. */
export function namesOf(given: (string | null)[]): string[] {
  return given.map((name, seat) => {
    if (!name) return t('seat-player', { letter: seatLetter(seat) });
    const shown = isBotName(name) ? botName(name) : name;
    const isShared = given.indexOf(name) !== given.lastIndexOf(name);
    return isShared ? t('seat-told-apart', { name: shown, letter: seatLetter(seat) }) : shown;
  });
}

export const chanceText = ({ chance, proven }: { chance: number; proven: string | null }) =>
  proven ? t(`board-proven-${proven}`) : percent(chance);
