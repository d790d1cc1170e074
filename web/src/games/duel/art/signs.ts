/** Duel's small signs, each drawn in a 24 by 24 box with a shape of its own. */
import { CUTS } from '../../../jewels/art/gems';
import { GEMS } from '../../../jewels/types';
import { sprite } from '../../../ui/sprites';

const badge = (shapes: string) =>
  `<rect x=".6" y=".6" width="22.8" height="22.8" rx="6" fill="#54308f" stroke="#fff" stroke-width="1.2"/>${shapes}`;

const SCROLL = `<path d="M5 4h13v16H5z" fill="#fff3d6" stroke="#7a4f00"/>
  <rect x="2.5" y="1" width="18" height="5" rx="2.5" fill="#e8cb85" stroke="#7a4f00"/>
  <rect x="3.5" y="18" width="18" height="5" rx="2.5" fill="#e8cb85" stroke="#7a4f00"/>
  <path d="m9 13-1.5 6 4-2 4 2L14 13z" fill="#8d2440"/><circle cx="11.5" cy="11.5" r="3.6" fill="#c9283b"/>`;

const SIGNS = {
  crown: `<path d="M3 21 .8 6l6.4 5.5L12 2l4.8 9.5L23.2 6 21 21z" fill="#f0bd3c" stroke="#6b4500" stroke-width="1.3"/>
    <path d="M3 17.5h18" stroke="#6b4500"/><circle cx="12" cy="13" r="1.9" fill="#c9283b"/>`,
  points: `<path d="m12 1.5 3.2 6.9 7.5.8-5.7 5.1 1.7 7.5L12 18l-6.7 3.8L7 14.3 1.3 9.2l7.5-.8z" fill="#fff3d6" stroke="#6b4500" stroke-width="1.4"/>`,
  scroll: SCROLL,
  bag: `<path d="M9 7.5 6 1.5q6 2 12 0l-3 6c5 3 8 8 7 12-1 4.5-19 4.5-20 0-1-4 2-9 7-12z" fill="#2f7f86" stroke="#e6f4f1"/>
    <path d="M8 7.5h8m-3 0 3 5m-3-5-1 5.5" fill="none" stroke="#f0bd3c" stroke-width="1.7" stroke-linecap="round"/>`,
  joker: `${GEMS.map(
    (gem, index) =>
      `<path d="M12 12.8 12 .8l11.4 8.3z" fill="${CUTS[gem].base}" transform="rotate(${72 * index} 12 12.8)"/>`,
  ).join(
    '',
  )}<path d="M12 .8l11.4 8.3L19 22.5H5L.6 9.1z" fill="none" stroke="#4a5568" stroke-width="1.2"/>`,
  extra_turn: badge(
    `<path d="M17.5 14.5a6 6 0 1 1-2-7" fill="none" stroke="#fff" stroke-width="2.8"/><path d="m20 3.5.5 8.5-8-1.5z" fill="#fff"/>`,
  ),
  take_gem: badge(
    `<circle cx="12" cy="12" r="8" fill="#fff"/><path d="M12 7v10m-5-5h10" stroke="#54308f" stroke-width="2.8"/>`,
  ),
  privilege: badge(`<g transform="translate(3 3) scale(.75)">${SCROLL}</g>`),
  steal: badge(
    `<path d="M2.5 7.5q5-1.5 9.5 1.5 4.5-3 9.5-1.5c0 10-6 11.5-9.5 7-3.5 4.5-9.5 3-9.5-7z" fill="#fff"/>
    <path d="M5 10.5q3.5-.5 5 2.5-4 1.5-5-2.5zm14 0q-3.5-.5-5 2.5 4 1.5 5-2.5z" fill="#54308f"/>`,
  ),
};

export type SignName = keyof typeof SIGNS;

export const signImage = (name: SignName) => sprite(`duel-${name}`, '0 0 24 24', () => SIGNS[name]);
