/** The engine's cards, and the words for them. */

import { hasMessage, t } from '../../lib/i18n.svelte';
import type { Catalog, Colour, Player } from './types';

export const catalog: Catalog = { editions: {} };

export function useCatalog(loaded: Catalog): void {
  Object.assign(catalog, loaded);
}

export const districtOf = (edition: string, card: string) =>
  catalog.editions[edition].districts[card];
export const characterOf = (edition: string, character: string) =>
  catalog.editions[edition].characters[character];

export const districtName = (card: string) => t(`ci-district-${card}`);
export const characterName = (character: string) => t(`ci-character-${character}`);
export const colourName = (colour: Colour) => t(`ci-colour-${colour}`);

/** Empty for a district that has no effect. */
export const effectOf = (edition: string, card: string) =>
  hasMessage(`ci-effect-${card}`) ? t(`ci-effect-${card}`, { edition }) : '';
export const powerOf = (edition: string, character: string) =>
  t(`ci-power-${character}`, { edition });

export function districtLabel(edition: string, card: string, isBeautified = false): string {
  const { colour, cost } = districtOf(edition, card);
  const facts = { card: districtName(card), colour: colourName(colour), cost: cost ?? 0 };
  return t('ci-district', { ...facts, beautified: Number(isBeautified) });
}

export function characterLabel(edition: string, character: string): string {
  const { rank } = characterOf(edition, character);
  return t('ci-character', { character: characterName(character), rank });
}

export interface Piece {
  card: string;
  isBeautified: boolean;
  /** Its name in a move, where only the beautified one of two that differ says so. */
  name: string;
  key: string;
}

export function piecesOf({ city, beautified }: Player): Piece[] {
  const copies = (cards: string[], card: string) => cards.filter((own) => own === card).length;
  return city.map((card, index) => {
    const earlier = copies(city.slice(0, index), card);
    const isBeautified = earlier < copies(beautified, card);
    const differs = isBeautified && copies(beautified, card) < copies(city, card);
    const name = differs ? `${card} beautified` : card;
    return { card, isBeautified, name, key: `${card} ${earlier}` };
  });
}
