/** What a view says of each character and player, in words. */

import { isolated, listOf, t } from '../../lib/i18n.svelte';
import { characterLabel, characterName, districtLabel, effectOf, powerOf } from './pieces';
import type { View } from './types';

export function marksOn(view: View, character: string) {
  const marks = (['killed', 'robbed', 'bewitched'] as const).filter(
    (mark) => view[mark] === character,
  );
  return [
    ...marks,
    ...(view.warrants?.on.includes(character) ? (['warrant'] as const) : []),
    ...(view.threats?.on.includes(character) ? (['threat'] as const) : []),
  ];
}

export function fateOf(view: View, character: string, names: string[]): string {
  const holder = view.players.findIndex((player) => player.characters.includes(character));
  const isReal = [view.warrants?.real, view.threats?.real].includes(character);
  return [
    ...(view.face_up.includes(character) ? [t('ci-fate-face-up')] : []),
    ...(holder >= 0 ? [t('ci-fate-held', { name: names[holder] })] : []),
    ...marksOn(view, character).map((mark) => t(`ci-fate-${mark}`)),
    ...(isReal ? [t('ci-fate-real')] : []),
  ].join(' ');
}

/** Who the player is, as far as the viewer can tell. */
export function identityOf(view: View, seat: number): string {
  const { characters, suspects } = view.players[seat];
  const either = listOf(suspects.map(characterName).map(isolated), 'disjunction');
  return [
    ...(characters.length ? [t('ci-is', { list: listOf(characters.map(characterName)) })] : []),
    ...(suspects.length ? [t('ci-may-be', { list: either })] : []),
  ].join(' ');
}

/** A tapped piece's name and effect. */
export function aboutPlace(view: View, place: string, names: string[]): string {
  const { edition } = view.options;
  const [area, ...rest] = place.split(':');
  const [name] = rest.at(-1)!.split(' ');
  if (area === 'seat') {
    const { coins, hand_size: cards } = view.players[Number(name)];
    return t('ci-seat', { name: names[Number(name)], coins, cards });
  }
  if (area === 'role' || area === 'rank') {
    return [characterLabel(edition, name), powerOf(edition, name), fateOf(view, name, names)].join(
      ' ',
    );
  }
  const isBuilt = area === 'city' && name === 'museum';
  const tucked = isBuilt ? t('ci-tucked', { count: view.museum_size }) : '';
  return [districtLabel(edition, name), effectOf(edition, name), tucked].join(' ');
}
