/** The final score in words and pieces. */
import { isolated, listOf, t } from '../../lib/i18n.svelte';
import type { Person } from '../../lib/person';
import type { Scene, ScoreLine } from '../../table/contract';
import { colourName, districtName, districtOf, pieceOf } from './pieces';
import { COLOURS, type Aids, type View } from './types';

export function scoreLines({ view, aids }: Scene<View, Aids>, seat: number): ScoreLine[] {
  const { districts, in_hand: inHand } = aids.cities[seat];
  const { points, size } = view.players[seat];
  const ofEachColour = COLOURS.flatMap(
    (colour) => districts.find((built) => built.counts_as === colour) ?? [],
  );
  const disguises = ofEachColour
    .filter(
      ({ card, counts_as: colour }) => districtOf(view.options.edition, card).colour !== colour,
    )
    .map(({ card, counts_as: colour }) =>
      t('ci-score-counts-as', { card: districtName(card), colour: colourName(colour) }),
    );
  const lines = {
    districts: {
      pieces: districts.map((district) => ({ piece: pieceOf(district), points: district.value })),
    },
    colours: {
      pieces: ofEachColour.map((district) => ({ piece: pieceOf(district) })),
      about: [t('ci-score-colours-about'), ...disguises].join(' '),
    },
    completion: {
      pieces: [],
      about: `${t('ci-city', { count: size, size: view.size_to_complete })}. ${t('ci-score-completion-about')}`,
    },
    purple: {
      pieces: [
        ...districts
          .filter((district) => district.bonus)
          .map((district) => ({ piece: pieceOf(district), points: district.bonus })),
        ...Object.entries(inHand).map(([card, won]) => ({
          piece: `district:${card}`,
          points: won,
        })),
      ],
    },
  };
  return Object.entries(lines).map(([part, line]) => ({
    label: t(`ci-score-${part}`),
    points: points[part as keyof typeof lines],
    ...line,
  }));
}

export function ending({ view, aids }: Scene<View, Aids>, names: Person[]): string[] {
  if (!view.result) return [];
  const why = t(`ci-end-${view.result.reason}`, { round: view.round });
  if (!aids.tie_break) return [why];
  const { by, seats, figures } = aids.tie_break;
  const each = seats.map((seat, index) =>
    isolated(t('figure-of', { name: names[seat].label, figure: figures[index] })),
  );
  return [t(`ci-tie-${by}`, { figures: listOf(each) }), why];
}
