/** Pieces in words. */

import type { Gem, Token } from '../../jewels/types';
import { countsText, gemName } from '../../jewels/words';
import { t } from '../../lib/i18n.svelte';
import { cardOf, catalog, copiedBy, parts, progressOf, royalOf } from './pieces';
import type { Card, Owners, Player } from './types';

function bonusName({ bonus, bonus_count }: Card): string {
  if (bonus === 'joker' || bonus === 'none') return t(`du-bonus-${bonus}`);
  return bonus_count > 1 ? t('sp-bonus-double', { gem: gemName(bonus) }) : gemName(bonus);
}

const factsOf = (card: Card) => ({ level: card.level, gem: bonusName(card), points: card.points });

export const cardName = (id: number) => t('sp-card', factsOf(cardOf(id)));

/** Those of the sentences that there are, as one text. */
export const sentences = (...texts: unknown[]) => texts.filter(Boolean).join(' ');

export const abilityText = ({ ability }: Pick<Card, 'ability'>) =>
  ability === 'none' ? '' : t(`du-ability-${ability.replace('_', '-')}`);

export function effectText(card: Card, copied?: Gem): string {
  const joker = copied ? t('du-copied', { gem: gemName(copied) }) : t('sp-effect-copy');
  return sentences(card.bonus === 'joker' && joker, abilityText(card));
}

export function cardLabel(id: number, copied?: Gem): string {
  const card = cardOf(id);
  return sentences(
    t('sp-card-label', { ...factsOf(card), cost: countsText(card.cost) }),
    card.crowns && t('du-card-crowns', { count: card.crowns }),
    effectText(card, copied),
  );
}

export const royalLabel = (id: number) =>
  sentences(t('du-royal', { points: royalOf(id).points }), abilityText(royalOf(id)));

export const cellLabel = (cell: string, token?: Token) =>
  token ? t('du-cell', { cell, gem: gemName(token) }) : t('du-cell-empty', { cell });

export const progressTexts = (player: Player) =>
  progressOf(player).map(({ id, count, goal }) => t(`du-progress-${id}`, { count, goal }));

/** A piece's description in words. It does not handle cells, decks or the bag. */
export function labelOf(piece: string, table: Owners = {}): string {
  const { kind, name, id } = parts(piece);
  if (kind === 'card') return cardLabel(id, copiedBy(table, id));
  if (kind === 'royal') return royalLabel(id);
  if (kind === 'back') return t('sp-hidden-card', { level: id });
  return kind === 'privilege' ? t('du-privilege') : gemName(name as Token);
}

/** The game's figures, for the messages that teach its rules. */
export function limitFacts() {
  const { tokens, reserved, points, crowns, colour_points, turns, royal_crowns } = catalog.limits;
  const [first, second] = royal_crowns;
  return { tokens, reserved, points, crowns, colour: colour_points, turns, first, second };
}
