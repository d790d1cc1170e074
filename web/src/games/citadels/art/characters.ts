/** Each character's portrait, from shared parts on a 60 by 60 grid. */

import { disc } from './buildings';

const SKINS = ['#f3cfae', '#dba87c', '#b57c52', '#86573a'];
const HAIRS = { black: '#2a2028', brown: '#6b4226', grey: '#d9d5d8', red: '#b4502a' };

const HATS = {
  hood: 'M30 7Q14 12 15 33l4 11 5-2q-6-10-3-19 9-7 18 0 3 9-3 19l5 2 4-11Q46 12 30 7z',
  crown: 'M19 21 17 8l7 6 6-9 6 9 7-6-2 13z',
  tiara: 'M20 20l1-7 5 3 4-7 4 7 5-3 1 7q-10-3-20 0z',
  cone: 'M10 22q8-4 12-4L33 1l5 17q6 1 12 4-20 4-40 0z',
  mitre: 'M20 21Q18 10 30 1q12 9 10 20z',
  cap: 'M20 22q0-11 10-11t10 11q-10-4-20 0z',
  beret: 'M19 22q-8-6 3-11 14-4 22 4 2 4-4 6-10-2-21 1z',
  brim: 'M9 22q4-4 12-4 0-8 9-8t9 8q8 0 12 4-21 4-42 0z',
  turban: 'M19 24q-6-13 11-17 17 4 11 17-11-7-22 0z',
  helmet: 'M18 34V22q1-12 12-13 11 1 12 13v12l-4-3v-8h-6.5v8h-3v-8H22v8z',
  tricorn: 'M9 15q11 2 21-8 10 10 21 8-5 9-21 7-16 2-21-7z',
  square: 'M21 21v-6l-8-3 17-6 17 6-8 3v6q-9-3-18 0z',
  laurel: 'M18 25q-3-8 3-13l1 5 3-5 2 7-6 2zM42 25q3-8-3-13l-1 5-3-5-2 7 6 2z',
  tall: 'M15 22l6-3 1-14h16l1 14 6 3q-15 3-30 0z',
};

const FEATURES = {
  beard: 'M20.5 30q2 5 5 4 4.5-2 9 0 3 1 5-4 1 15-9.5 19-10.5-4-9.5-19z',
  goatee: 'M25 34q5-3 10 0l-3 1 0 6-2 3-2-3 0-6z',
  moustache: 'M22 36q4-5 8-2.5 4-2.5 8 2.5-5-1-8-1t-8 1z',
  long: 'M20 20q-6 14-3 26l6-2q-3-12 0-21zM40 20q6 14 3 26l-6-2q3-12 0-21z',
  mask: 'M19 25h22v6l-8 1-3-2-3 2-8-1z',
  veil: 'M20 31h20l-3 9-7 3-7-3z',
};

const PROPS = {
  dagger: 'M48 52l-1.5-13 2.5-7 2.5 7L50 52h4v2h-4v5h-2v-5h-4v-2z',
  bag: 'M45 41h8l-2 4q8 5 5 12H42q-3-7 5-12z',
  wand: 'M45 58l4-15-4-1 4-2 1-5 2 4 5 0-4 3 1 4-3-2-4 14z',
  orb: `${disc(48, 48, 7)}M43 59l2-4h6l2 4z`,
  scroll: 'M42 42h14v3h-2v11h2v3H42v-3h2V45h-2z',
  staff: 'M48 60V38a5 5 0 1 1 7-4h-2.5a2.5 2.5 0 1 0-2 2V60z',
  sceptre: `M48 60V42h2v18z${disc(49, 38, 4)}`,
  book: 'M49 47q-4-3-9-2v11q5-1 9 2 4-3 9-2V45q-5-1-9 2z',
  flask: 'M47 39h5v8l6 11H41l6-11z',
  compass: 'M49 37l9 21h-3l-6-14-6 14h-3zM42 50h14v2H42z',
  sword: 'M47.5 51V28l2-4 2 4v23h4v2.5h-4.5V60h-3v-6.5h-4.5V51z',
  key: `${disc(49, 42, 4.5)}M48 46h2v7h4v2h-4v2h4v2h-6z`,
  palette: 'M41 52q0-9 9-9 8 1 7 7-5 0-4 4 0 4-5 4-7 0-7-6z',
  scales: 'M48 58V42h-8v-2h18v2h-8v16zM39 49l3-7 3 7zM53 49l3-7 3 7z',
  anchor: 'M48 40h2v4h4v2h-4v9q4-1 5-5l3 2q-2 7-9 7t-9-7l3-2q1 4 5 5v-9h-4v-2h4z',
  moon: 'M52 40a9 9 0 1 0 5 14 8 8 0 0 1-5-14z',
};

type Recipe = [
  robe: string,
  hat: keyof typeof HATS,
  hatColour: string,
  feature: keyof typeof FEATURES | null,
  hair: keyof typeof HAIRS,
  prop: keyof typeof PROPS,
  skin: number,
];

const GOLD = '#f2c037';
const RECIPES: Record<string, Recipe> = {
  assassin: ['#2c2838', 'hood', '#2c2838', 'veil', 'black', 'dagger', 1],
  witch: ['#3f5c3a', 'cone', '#2c2838', 'long', 'red', 'moon', 0],
  magistrate: ['#30304a', 'square', '#30304a', 'long', 'grey', 'scales', 2],
  thief: ['#5c4a3c', 'cap', '#8c2f39', 'mask', 'black', 'bag', 0],
  spy: ['#3d5560', 'brim', '#2a3c45', 'veil', 'black', 'key', 2],
  blackmailer: ['#6b2745', 'tricorn', '#2c2838', 'long', 'black', 'scroll', 1],
  magician: ['#6f41b2', 'tall', '#37245c', 'goatee', 'black', 'wand', 2],
  wizard: ['#35489c', 'cone', '#35489c', 'beard', 'grey', 'staff', 0],
  seer: ['#1f7d82', 'hood', '#36a7a0', null, 'black', 'orb', 3],
  king: ['#b22a3c', 'crown', GOLD, 'beard', 'brown', 'sceptre', 0],
  emperor: ['#6a2a80', 'laurel', GOLD, null, 'grey', 'sceptre', 1],
  patrician: ['#b9741a', 'beret', '#7d2438', 'long', 'black', 'scroll', 3],
  bishop: ['#f4efe4', 'mitre', '#fbf1dc', null, 'grey', 'staff', 2],
  abbot: ['#7a5534', 'hood', '#7a5534', 'beard', 'grey', 'bag', 0],
  cardinal: ['#c23140', 'brim', '#c23140', 'goatee', 'grey', 'book', 1],
  merchant: ['#1f7a4a', 'turban', '#fbf1dc', 'beard', 'black', 'bag', 2],
  alchemist: ['#54652a', 'cap', '#3a2b3d', 'beard', 'red', 'flask', 0],
  trader: ['#2c7d68', 'brim', '#8a5a33', 'long', 'brown', 'scales', 1],
  architect: ['#a8622d', 'beret', '#2f66b3', 'long', 'black', 'compass', 2],
  navigator: ['#21497c', 'tricorn', '#1b3150', 'moustache', 'black', 'anchor', 3],
  scholar: ['#4b3a68', 'square', '#2c2838', 'beard', 'grey', 'book', 1],
  warlord: ['#7c1c22', 'helmet', '#aab4c0', 'beard', 'red', 'sword', 0],
  diplomat: ['#3c3358', 'tall', '#8c1f26', 'moustache', 'grey', 'scroll', 3],
  marshal: ['#59616e', 'helmet', GOLD, 'long', 'brown', 'sword', 1],
  queen: ['#9c2f78', 'tiara', GOLD, 'long', 'black', 'sceptre', 3],
  artist: ['#e8dfc8', 'beret', '#c23140', 'moustache', 'brown', 'palette', 0],
  'tax-collector': ['#44403c', 'tall', '#44403c', 'moustache', 'red', 'bag', 1],
};

/** The portrait's shapes, back to front, each as its fill and path. */
export function portraitOf(character: string): [string, string][] {
  const [robe, hat, hatColour, feature, hair, prop, skin] = RECIPES[character];
  const isSteel = prop === 'dagger' || prop === 'sword';
  return [
    [robe, 'M6 62q1-17 17-20h14q16 3 17 20z'],
    [GOLD, 'M22 42l8 12 8-12z'],
    [SKINS[skin], 'M26 37h8v6l-4 5-4-5z'],
    [HAIRS[hair], 'M19.5 29q-2-15 10.5-15t10.5 15z'],
    [SKINS[skin], 'M21 24q9-9 18 0 1 16-9 17-10-1-9-17z'],
    ['#0002', 'M30 28l-1.6 5h3.2zM36.5 22q3.5 15-6.5 19 10-1 9-17z'],
    ['#8c3a34', 'M27.5 36h5q-2.5 2-5 0z'],
    [HAIRS[hair], feature ? FEATURES[feature] : ''],
    [feature === 'mask' ? '#fff' : '#241a26', disc(26, 28.5, 1.1) + disc(34, 28.5, 1.1)],
    [HAIRS[hair], 'M23.5 26l4.5-.7v1l-4.5.6zM36.5 26l-4.5-.7v1l4.5.6z'],
    [hatColour, HATS[hat]],
    [isSteel ? '#e4ebf2' : GOLD, PROPS[prop]],
  ];
}
