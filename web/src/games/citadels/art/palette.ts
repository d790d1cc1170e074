import type { Colour } from '../types';

interface Shades {
  sky: string;
  roof: string;
  deep: string;
  /** A shape on a 12 by 12 grid, so that no colour rests on hue alone. */
  emblem: string;
}

export const SHADES: Record<Colour, Shades> = {
  yellow: {
    sky: '#f6d878',
    roof: '#b9741a',
    deep: '#7d5405',
    emblem: 'M1 10V2.5l2.8 2.8L6 1.5l2.2 3.8L11 2.5V10z',
  },
  blue: {
    sky: '#a4cdf4',
    roof: '#2f66b3',
    deep: '#1c4a8c',
    emblem: 'M6 .8c2.3 3.2 4 4.7 4 6.700a4 4 0 0 1-8 0c0-2 1.7-3.5 4-6.700z',
  },
  green: {
    sky: '#b2e0a6',
    roof: '#2f8650',
    deep: '#19603a',
    emblem: 'M2 2h8v8H2z',
  },
  red: {
    sky: '#f4ab94',
    roof: '#b23434',
    deep: '#8c1f26',
    emblem: 'M6 1 11.5 10.500H.5z',
  },
  purple: {
    sky: '#cdb2f0',
    roof: '#6f41b2',
    deep: '#512a8c',
    emblem: 'M6 .3 7.6 4.4 11.7 6 7.6 7.6 6 11.7 4.4 7.6.3 6 4.4 4.400z',
  },
};

/** By rank from 1. A game has one character of each, so the colour alone tells it at any size. */
export const RANK_SHADES = [
  { sky: '#aab0c0', deep: '#33384a' },
  { sky: '#f0b47a', deep: '#7a4214' },
  SHADES.purple,
  SHADES.yellow,
  SHADES.blue,
  SHADES.green,
  { sky: '#8fe0dc', deep: '#0c5c60' },
  SHADES.red,
  { sky: '#f5b8dc', deep: '#8c2563' },
];

export const INKS = {
  wall: '#fbf1dc',
  stone: '#b9b2b8',
  dark: '#3a2b3d',
  gold: '#f2c037',
  wood: '#8a5a33',
  water: '#3f8fcf',
  leaf: '#3f8f4f',
  fire: '#f0692a',
  steel: '#cfd8e2',
  blood: '#c23140',
  white: '#ffffff',
  shade: '#2a203326',
};

export type Ink = keyof typeof INKS;
