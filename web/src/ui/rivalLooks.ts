/** What each rival looks like: flat shapes on a square of 48, listed from back to front. */

export interface Shape {
  path: string;
  colour: string;
  /** With a width, the path is a line. Otherwise it is filled. */
  width?: number;
}

const SKIN = { fair: '#f6d3b3', tan: '#e3ad7f', olive: '#c98f5f', dark: '#96603a' };
const HAIR = { black: '#2a2024', brown: '#6b4226', red: '#b8501f', blond: '#e2b54a', grey: '#ddd' };
const [INK, GOLD, WHITE, STEEL] = ['#2a2024', '#f3c544', '#f7f1e3', '#aab4c0'];

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const fill = (path: string, colour: string): Shape => ({ path, colour });
const line = (path: string, colour: string, width: number): Shape => ({ path, colour, width });

const SHOULDERS = 'M3 48c2-7 9-10 21-10s19 3 21 10z';
const HEAD = 'M13 24a11 12 0 0 1 22 0c0 7-3 11-7 13v3l-4 3-4-3v-3c-4-2-7-6-7-13z';
const EYES = disc(19.5, 25, 1.5) + disc(28.5, 25, 1.5);
const FRINGE = 'M12 26C9 7 39 7 36 26l-3-7c-6 0-10-1-13-3l-5 4z';
const PARTED = 'M12 27C8 6 40 6 36 27c-1-5-8-7-12-11-4 4-11 6-12 11z';

/** Each haircut is a part behind the head and a part before it. */
const HAIRCUTS = {
  short: ['', FRINGE],
  long: ['M11 22a13 13 0 0 1 26 0l3 20H8z', PARTED],
  bun: [disc(24, 9, 5.5), PARTED],
  braids: ['M11 23h5l-1 21-3 2-3-3zM37 23h-5l1 21 3 2 3-3z', PARTED],
  curls: [disc(13, 20, 6) + disc(35, 20, 6) + disc(19, 12, 7) + disc(29, 12, 7), FRINGE],
  bald: [disc(13, 23, 3.5) + disc(35, 23, 3.5), ''],
};
const BEARDS = {
  moustache: 'M24 28c-3-1-5 2-8 1 2 3 6 3 8 1 2 2 6 2 8-1-3 1-5-2-8-1z',
  full: 'M13 25c2 5 6 4 11 3 5 1 9 2 11-3 1 10-4 15-11 15s-12-5-11-15z',
  long: 'M13 25c2 5 6 4 11 3 5 1 9 2 11-3 1 10-4 17-11 22-7-5-12-12-11-22z',
};

const cap = (colour: string) => [fill('M12 19C11 5 36 5 36 16l6 3z', colour)];
const beret = (colour: string) => [fill('M13 18C1 12 16 4 30 7c12 3 11 9 5 11z', colour)];
const band = (colour: string) => [line('M13 19q11-6 22 0', colour, 3)];
const brimmed = (colour: string) => [fill('M3 20l11-5c0-13 20-13 20 0l11 5q-21-3-42 0z', colour)];
const pointed = (colour: string) => [fill('M9 20L27 0l12 20q-15-5-30 0z', colour)];
const turban = (colour: string) => [fill('M12 22C1 1 47 1 36 22l-12-5z', colour)];
const hood = (colour: string) => [
  fill('M24 5C8 9 5 30 10 43l11-3C8 31 13 17 24 16c11 1 16 15 3 24l11 3C43 30 40 9 24 5z', colour),
];
const jewel = (x: number, y: number, colour: string) => fill(`M${x} ${y - 3}l3 3-3 3-3-3z`, colour);
const feather = (colour: string) => fill('M29 14c0-7 5-10 11-10-1 6-5 10-11 10z', colour);
const earrings = fill(disc(12.5, 30, 2) + disc(35.5, 30, 2), GOLD);
const spectacles = line(disc(19.5, 25, 3.6) + disc(28.5, 25, 3.6), INK, 1);
const mask = fill('M13 21h22v7H13z', INK);
const crown = fill('M13 17L11 6l7 5 6-8 6 8 7-5-2 11z', GOLD);
const tiara = fill('M15 15l1-6 4 3 4-6 4 6 4-3 1 6q-9-3-18 0z', GOLD);
const helmet = fill('M11 33V20a13 13 0 0 1 26 0v13l-4 2V21h-7v6l-2 2-2-2v-6h-7v14z', STEEL);
const toque = fill(`M15 10v8h18v-8z${disc(15, 10, 5)}${disc(24, 7, 6)}${disc(33, 10, 5)}`, WHITE);
const foolsCap = [
  fill('M12 20L5 11c8-4 15-2 19 6z', '#d8343f'),
  fill('M36 20l7-9c-8-4-15-2-19 6z', '#2f9e55'),
  fill('M15 19l9-15 9 15z', GOLD),
];

type Look = [
  backdrop: string,
  clothes: string,
  skin: keyof typeof SKIN,
  hair: keyof typeof HAIR,
  haircut: keyof typeof HAIRCUTS,
  worn: Shape[],
  beard?: keyof typeof BEARDS,
];

// prettier-ignore
const LOOKS: Record<string, Look> = {
  apprentice: ['#9fd3e8', '#8a5a34', 'fair', 'red', 'short', cap('#3d8a4f')],
  weaver: ['#f4c9d6', '#3b6fb5', 'tan', 'brown', 'braids', band('#d8343f')],
  miner: ['#7c8794', '#4a3b32', 'tan', 'black', 'short', [...cap('#e08a1e'), fill(disc(24, 13, 3), WHITE)], 'full'],
  potter: ['#f0d9a0', '#b9552b', 'dark', 'black', 'bun', [...band('#2a9d9a'), earrings]],
  smuggler: ['#5d7f8f', '#22303a', 'olive', 'black', 'short', [...beret('#a82a35'), mask, fill(EYES, WHITE)]],
  herbalist: ['#d5e8b0', '#4f7d3a', 'fair', 'grey', 'long', hood('#4f7d3a')],
  goldsmith: ['#b5493a', '#e0a82e', 'tan', 'grey', 'bald', [spectacles], 'moustache'],
  huntress: ['#e9b872', '#2f5d3a', 'fair', 'red', 'long', [...cap('#2f5d3a'), feather(WHITE)]],
  banker: ['#a8d5ba', '#2b2b3d', 'fair', 'brown', 'short', [...beret('#2b2b3d'), fill(disc(24, 45, 2.5), GOLD)], 'moustache'],
  jeweller: ['#2a9d9a', '#7b2d6b', 'olive', 'black', 'bun', [earrings, line(disc(28.5, 25, 3.8), GOLD, 1.6), jewel(24, 44, '#ff5a6e')]],
  knight: ['#3b5fa8', '#8794a3', 'tan', 'brown', 'short', [feather('#e5404f'), helmet], 'moustache'],
  astronomer: ['#8f9be0', '#27306b', 'dark', 'grey', 'long', [...pointed('#27306b'), jewel(25, 12, GOLD)]],
  vizier: ['#6b3fa0', '#1f7a66', 'olive', 'black', 'short', [...turban(WHITE), jewel(24, 13, '#1f9d66')], 'long'],
  princess: ['#e58aa8', '#f7f1e3', 'tan', 'black', 'long', [tiara, earrings]],
  grandmaster: ['#8c1c2b', '#2b2147', 'tan', 'grey', 'long', [crown, jewel(24, 12, '#3b6fb5')], 'long'],
  jester: ['#b9a0e8', '#d8343f', 'fair', 'blond', 'short', [...foolsCap, fill(disc(24, 28, 2), '#d8343f')]],
  scribe: ['#e6dcc3', '#5a4a78', 'olive', 'black', 'short', [spectacles, feather('#3b6fb5')]],
  shepherdess: ['#8fd0a0', '#f7f1e3', 'fair', 'blond', 'braids', brimmed('#c9953a')],
  blacksmith: ['#e07b39', '#3a3033', 'dark', 'black', 'bald', [], 'full'],
  physician: ['#6fb1d6', '#8c1c2b', 'olive', 'brown', 'long', [...hood(WHITE), spectacles]],
  philosopher: ['#3f7f9f', '#f7f1e3', 'fair', 'grey', 'curls', band('#4f9d3a'), 'full'],
  minstrel: ['#f3d36b', '#2a7f9d', 'fair', 'brown', 'curls', [...beret('#7b2d6b'), feather(WHITE)]],
  dancer: ['#f08a6b', '#f3c544', 'olive', 'black', 'long', [fill(disc(33, 15, 4), '#d8343f'), earrings]],
  traveller: ['#c9d98a', '#7a5a3a', 'tan', 'brown', 'short', brimmed('#5a4030'), 'full'],
  cook: ['#d9605a', '#f7f1e3', 'tan', 'red', 'curls', [toque]],
  fisherman: ['#4aa3c7', '#22405a', 'dark', 'grey', 'short', brimmed(GOLD), 'moustache'],
  poet: ['#cdb4e8', '#2f5d6a', 'dark', 'black', 'curls', [feather(WHITE), earrings]],
  carpenter: ['#7fb08a', '#a8452f', 'fair', 'blond', 'short', band('#3b5fa8'), 'full'],
};

export function lookOf(id: string): Shape[] {
  const [backdrop, clothes, skin, hair, haircut, worn, beard] = LOOKS[id];
  const [behind, before] = HAIRCUTS[haircut];
  return [
    fill('M0 0h48v48H0z', backdrop),
    fill(behind, HAIR[hair]),
    fill(SHOULDERS, clothes),
    fill(HEAD, SKIN[skin]),
    fill(before + (beard ? BEARDS[beard] : ''), HAIR[hair]),
    fill(EYES, INK),
    line('M21 32q3 2.4 6 0', '#a03a35', 1.4),
    ...worn,
  ].filter(({ path }) => path);
}
