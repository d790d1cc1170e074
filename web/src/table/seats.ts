const COLOURS = [
  '#e08a1e',
  '#2f9bd6',
  '#d4549a',
  '#3fae6a',
  '#9a6fe0',
  '#d9503f',
  '#1fb0a8',
  '#a09a35',
];

export const seatColour = (seat: number) => COLOURS[seat];

/** The other seats in playing order, from the viewer's left. A spectator gets them all. */
export function rivalsOf(viewer: number | null, players: number): number[] {
  const seats = Array.from({ length: players }, (_, seat) => seat);
  return viewer === null ? seats : [...seats.slice(viewer + 1), ...seats.slice(0, viewer)];
}
