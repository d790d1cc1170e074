/** The game's pictures as shared images. Each function gives a value for `background-image`. */
import { sprite } from '../../../ui/sprites';
import type { Colour } from '../types';
import { drawPart } from './buildings';
import { portraitOf } from './characters';
import { DISTRICT_ART } from './districts';
import { INKS, SHADES } from './palette';

const path = (shape: string, fill: string, more = '') =>
  `<path d="${shape}" fill="${fill}" ${more}/>`;
const outlined = (shapes: string[]) =>
  `<g stroke="#2a2033" stroke-opacity="0.6" stroke-width="0.5">${shapes.join('')}</g>`;

export function drawBuilding(card: string, colour: Colour): string {
  const inks = { ...INKS, roof: SHADES[colour].roof };
  const parts = DISTRICT_ART[card].split(', ').flatMap(drawPart);
  return outlined(
    parts.map((part) =>
      path(part.path, inks[part.ink], part.ink === 'shade' ? 'stroke="none"' : ''),
    ),
  );
}

export const drawPortrait = (character: string) =>
  outlined(portraitOf(character).map(([fill, shape]) => path(shape, fill)));

const drawLand = ({ roof, deep }: (typeof SHADES)[Colour]) =>
  path('M-40 52q25-22 55-8t85-14v40H-40z', roof, 'fill-opacity="0.25"') +
  path('M-40 52h140v60H-40z', deep);

/** Two layers: the building, and behind it land that is wide enough for any card. */
export const districtImage = (card: string, colour: Colour) =>
  [
    sprite(`district ${card}`, '0 2 60 54', () => drawBuilding(card, colour)),
    sprite(`land ${colour}`, '-40 2 140 54', () => drawLand(SHADES[colour])),
  ].join();

const HALO = '<circle cx="30" cy="27" r="21" fill="#fff" fill-opacity="0.4"/>';

export const portraitImage = (character: string) =>
  sprite(`character ${character}`, '5 0 54 60', () => HALO + drawPortrait(character));

export const emblemImage = (colour: Colour, fill: string) =>
  sprite(`emblem ${colour} ${fill}`, '0 0 12 12', () => path(SHADES[colour].emblem, fill));

export const tokenImage = (name: string, [fill, shape]: readonly [string, string]) =>
  sprite(`token ${name}`, '0 0 16 16', () =>
    path(shape, fill, 'stroke="#2a2033" stroke-width="0.9"'),
  );
