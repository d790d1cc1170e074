import { language, t } from '../lib/i18n.svelte';
import { nameless, seatNames } from '../lib/names';
import { isBotName } from '../lib/rivals';
import type { Person } from '../lib/person';
import type { StudyUi } from '../table/contract';
import type { Advice, Reason } from './types';

/** A reason in words. A claim about two moves also says how often it held. */
export function reasonText(reason: Reason, study: StudyUi, names: Person[]): string {
  const { code, details, about, held } = reason;
  const facts: Record<string, string | number | Person> = { ...details };
  for (const [key, word] of Object.entries(study.reasonWords))
    if (key in details) facts[key] = word(String(details[key]));
  if ('rival' in details) facts.name = names[Number(details.rival)];
  if (!about || !held) return t(`why-${code}`, facts);
  if (details.when) facts.when = t(`claim-when-${details.when}`);
  const [own, others] = about === 'played' ? [held.played, held.best] : [held.best, held.played];
  const [move, other] = [t(`claim-move-${about}`), t(`claim-other-${about}`)];
  return t(`claim-${code}`, { ...facts, move, other, own, others, of: held.of });
}

export const adviceText = (advice: Advice, study: StudyUi, names: Person[], view?: unknown) =>
  t('hint-move', {
    move: study.describeMove(advice.move, names, view),
    chance: percent(advice.chance),
    reason: reasonText(advice.reason, study, names),
  });

/** Seats with no names, of which `own` is the reader's. */
export const namesAround = (own: number, players: number) =>
  Array.from({ length: players }, (_, seat) => nameless(seat, seat === own));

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

/** A record's names, in which a bot goes by its id. */
export const namesOf = (given: (string | null)[], own?: number) =>
  seatNames(
    given.map((name) => (name && isBotName(name) ? { bot: name } : { name })),
    own,
  );

export const chanceText = ({ chance, proven }: { chance: number; proven: string | null }) =>
  proven ? t(`board-proven-${proven}`) : percent(chance);
