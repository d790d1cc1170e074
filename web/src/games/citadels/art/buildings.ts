/** Draws a building from a few words, on a 60 by 60 grid whose ground is at 52. */

import type { Ink } from './palette';

export interface Shape {
  ink: Ink | 'roof';
  path: string;
}

const GROUND = 52;
const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;
const arch = (x: number, y: number, w: number, h: number) =>
  `M${x} ${y + h}v${w / 2 - h}a${w / 2} ${w / 2} 0 0 1 ${w} 0v${h - w / 2}z`;
const spread = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

const ROOFS: Record<string, (x: number, y: number, w: number) => string> = {
  gable: (x, y, w) => `M${x - 2} ${y}l${w / 2 + 2} ${-w * 0.42}l${w / 2 + 2} ${w * 0.42}z`,
  hip: (x, y, w) => `M${x - 2} ${y}l5 -7h${w - 6}l5 7z`,
  spire: (x, y, w) => `M${x - 1.5} ${y}l${w / 2 + 1.5} ${-w * 1.3}l${w / 2 + 1.5} ${w * 1.3}z`,
  dome: (x, y, w) => `M${x} ${y}a${w / 2} ${w * 0.55} 0 0 1 ${w} 0z`,
  onion: (x, y, w) =>
    `M${x} ${y}c-4 ${-w * 0.6} ${w / 2} ${-w * 0.6} ${w / 2} ${-w * 1.2}` +
    `c0 ${w * 0.6} ${w / 2 + 4} ${w * 0.6} ${w / 2} ${w * 1.2}z`,
  flat: (x, y, w) => box(x - 1.5, y - 2.5, w + 3, 2.5),
  awning: (x, y, w) => `M${x + 1} ${y - 6}h${w - 2}l3 6${spread(4, () => scallop(w))}z`,
  fort: (x, y, w) => {
    const teeth = Math.max(2, Math.round(w / 5));
    const pitch = (w + 2) / (teeth - 0.4);
    return spread(teeth, (index) => box(x - 1 + index * pitch, y - 4, pitch * 0.6, 4));
  },
};

const scallop = (w: number) => `a${(w + 4) / 8} 2 0 0 1 ${-(w + 4) / 4} 0`;

function openings(style: string | undefined, x: number, y: number, w: number, h: number): string {
  if (style === 'blank') return '';
  if (style === 'open') return box(x + 2, y + 2, w - 4, h - 7);
  if (style === 'columns') {
    const gaps = Math.round(w / 6);
    const pitch = (w - 2) / gaps;
    return spread(gaps, (index) => box(x + 2.5 + index * pitch, y + 3, pitch - 3, h - 5));
  }
  const across = Math.max(1, Math.floor(w / 7.5));
  const rows = Math.floor((h - (style ? 10 : 2)) / 9);
  const windows = spread(across * Math.max(0, rows), (index) => {
    const centre = x + (((index % across) + 0.5) * w) / across;
    return arch(centre - 1.3, y + 3 + Math.floor(index / across) * 9, 2.6, 5);
  });
  const door = style === 'gate' ? 10 : 5;
  return windows + (style ? arch(x + (w - door) / 2, GROUND - door - 3, door, door + 3) : '');
}

/** A part is `ROOF x width height [door|gate|columns|open|blank]`, or `INK path`. */
export function drawPart(part: string): Shape[] {
  const [kind, ...rest] = part.split(' ');
  if (!(kind in ROOFS)) return [{ ink: kind as Ink, path: rest.join(' ') }];
  const [x, w, h] = rest.map(Number);
  const [y, wall] = [GROUND - h, kind === 'fort' ? 'stone' : 'wall'] as const;
  return [
    { ink: kind === 'fort' ? wall : 'roof', path: ROOFS[kind](x, y, w) },
    { ink: wall, path: box(x, y, w, h) },
    { ink: 'shade', path: box(x + w * 0.72, y, w * 0.28, h) + box(x, y, w * 0.72, 1.6) },
    { ink: 'dark', path: openings(rest[3], x, y, w, h) },
  ];
}

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
