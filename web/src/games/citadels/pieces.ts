/** The engine's cards, and the words for them. */

import { hasMessage, t } from '../../lib/i18n.svelte';
import { Person } from '../../lib/person';
import type { Built, Catalog, Colour } from './types';

/** It is filled before anything is drawn. */
export const catalog = {} as Catalog;

export function useCatalog(loaded: Catalog): void {
  Object.assign(catalog, loaded);
}

export const districtOf = (edition: string, card: string) =>
  catalog.editions[edition].districts[card];
export const characterOf = (edition: string, character: string) =>
  catalog.editions[edition].characters[character];

export const districtName = (card: string) => t(`ci-district-${card}`);
export const characterName = (character: string) => t(`ci-character-${character}`);
const WOMEN = ['witch', 'magistrate', 'blackmailer', 'seer', 'patrician', 'trader', 'queen'];
/** A character as the subject of a sentence, whose verb agrees with it in Hebrew. */
export const characterAsPerson = (character: string) =>
  new Person(characterName(character), WOMEN.includes(character) ? 'feminine' : 'masculine');
export const colourName = (colour: Colour) => t(`ci-colour-${colour}`);

/** A piece is `character:king`, `district:manor`, or when beautified `district:manor:4`. */
export const pieceOf = ({ card, is_beautified, value }: Built) =>
  is_beautified ? `district:${card}:${value}` : `district:${card}`;

export function labelOf(edition: string, piece: string): string {
  const [kind, name, value] = piece.split(':');
  if (kind === 'character') {
    return t('ci-character', {
      character: characterName(name),
      rank: characterOf(edition, name).rank,
    });
  }
  const { colour, cost } = districtOf(edition, name);
  const facts = { card: districtName(name), colour: colourName(colour), cost: cost ?? 0 };
  return t('ci-district', { ...facts, value: Number(value ?? 0) });
}

/** A character's power or a district's effect; empty for a district that has none. */
export function ruleOf(edition: string, piece: string): string {
  const [kind, name] = piece.split(':');
  const id = kind === 'character' ? `ci-power-${name}` : `ci-effect-${name}`;
  return hasMessage(id) ? t(id, { edition }) : '';
}

/** Numbers the places that occur more than once, so that each copy can be chosen by itself. */
export const withCopies = (places: string[]) =>
  places.map(
    (place, index) =>
      `${place}#${places.slice(0, index).filter((earlier) => earlier === place).length}`,
  );
