// None is the colour of a gem or of a district, and white text reads on each.
const COLOURS = [
  '#b4530a',
  '#0b7285',
  '#b5307a',
  '#6741d9',
  '#5c6b0f',
  '#7a4a35',
  '#3f5a8a',
  '#58585f',
];

export const seatColour = (seat: number) => COLOURS[seat];

/** The other seats in playing order, from the anchor's left. */
export function rivalsOf(anchor: number, players: number): number[] {
  return Array.from({ length: players - 1 }, (_, places) => (anchor + places + 1) % players);
}

/** Whether the seat has the most points, while not everyone has as many. */
export const leads = (scores: number[], seat: number) =>
  scores[seat] === Math.max(...scores) && scores[seat] > Math.min(...scores);
