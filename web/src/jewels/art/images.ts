/** The small pictures that a table shows by the hundred: gems, chips and bonuses. */
import { sprite } from '../../ui/sprites';
import type { Gem, Token } from '../types';
import { CUTS } from './gems';

/** A little more than the 24 by 24 in which gems are drawn, to leave room for their outlines. */
const BOX = '-0.5 -0.5 25 25';

function faceted(gem: Token): string {
  const { outline, shine, facets, light, base, dark } = CUTS[gem];
  return `<path d="${outline}" fill="${base}" stroke="${dark}"/>
    <path d="${shine}" fill="${light}" ${gem === 'pearl' ? `stroke="${dark}" stroke-width="0.7"` : 'opacity="0.6"'}/>
    <path d="${facets}" fill="none" stroke="${gem === 'white' ? dark : light}" stroke-width="0.7" opacity="0.8"/>`;
}

export const gemImage = (gem: Token) => sprite(`gem-${gem}`, BOX, () => faceted(gem));

/** A gem without facets, to carry a number. */
export const plainGemImage = (gem: Token) =>
  sprite(`plain-gem-${gem}`, BOX, () => {
    const { outline, base, rim } = CUTS[gem];
    return `<path d="${outline}" fill="${base}" stroke="${rim}" stroke-width="1.4"/>`;
  });

/** Without its face, a chip has room for a number. */
export const chipImage = (token: Token, hasFace: boolean) =>
  sprite(`chip-${token}-${hasFace}`, '0 0 24 24', () => {
    const { base, light } = CUTS[token];
    const notch = token === 'white' ? '#8fa0b8' : light;
    const face = `<circle cx="12" cy="12" r="8.5" fill="#f5ecd8"/>
      <g transform="translate(5.5 5.5) scale(0.54)">${faceted(token)}</g>`;
    return `<circle cx="12" cy="12" r="12" fill="${base}"/>
      <circle cx="12" cy="12" r="10.7" fill="none" stroke="${notch}" stroke-width="2.6" pathLength="24" stroke-dasharray="1 2"/>
      <circle cx="12" cy="12" r="11.7" fill="none" stroke="#000" stroke-width="0.6" opacity="0.33"/>
      ${hasFace ? face : ''}`;
  });

/** The gem's bare shape, as it is printed on a bonus. */
export const bonusImage = (gem: Gem) =>
  sprite(`bonus-${gem}`, BOX, () => {
    const { outline, ink } = CUTS[gem];
    return `<path d="${outline}" fill="${ink}" opacity="0.85"/>`;
  });
