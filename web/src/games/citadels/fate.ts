/** What a view says of each character and player, in words. */
import { isolated, listOf, several, t } from '../../lib/i18n.svelte';
import type { Person } from '../../lib/person';
import { characterAsPerson, characterName } from './pieces';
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

/** Whether the viewer knows this marker to be the real one of its kind. */
export const isReal = (view: View, character: string, mark: string) =>
  (mark === 'warrant' && view.warrants?.real === character) ||
  (mark === 'threat' && view.threats?.real === character);

/** The seat that holds the character, as far as the viewer knows, or -1. */
export const holderOf = (view: View, character: string) =>
  view.players.findIndex((player) => player.characters.includes(character));

/** Whether the character was called and nobody answered, though it was not killed. */
export const wasSilent = (view: View, character: string) =>
  view.options.characters.indexOf(character) < view.called &&
  ![...view.shown, ...view.face_up, view.killed].includes(character);

export function fateOf(view: View, character: string, names: Person[]): string {
  const holder = holderOf(view, character);
  const suspected = names.filter((_, seat) => view.players[seat].suspects.includes(character));
  return [
    view.face_up.includes(character) && t('ci-fate-face-up'),
    wasSilent(view, character) && t('ci-fate-silent'),
    holder >= 0 && t('ci-fate-held', { name: names[holder] }),
    suspected.length && t('ci-fate-suspected', several(suspected, 'disjunction')),
    ...marksOn(view, character).map((mark) =>
      t(`ci-fate-${isReal(view, character, mark) ? 'real-' : ''}${mark}`, {
        name: characterAsPerson(character),
      }),
    ),
  ]
    .filter(Boolean)
    .join(' ');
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
