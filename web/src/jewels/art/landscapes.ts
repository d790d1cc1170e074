/** A card's picture: mines at level 1, trade roads at level 2, and cities at level 3. */
import { sprite } from '../../ui/sprites';

const PALETTES = {
  white: ['#c9d8e8', '#f7f1e4', '#9fb0c6', '#6c7f9b', '#414f68'],
  blue: ['#5b9be6', '#d3e9ff', '#4a7cc9', '#2a529c', '#152e63'],
  green: ['#62bd93', '#e6f6cf', '#43a071', '#217550', '#0e4630'],
  red: ['#e5675f', '#ffe0b3', '#c4494e', '#932a3b', '#57142a'],
  black: ['#4b4168', '#c3a9b4', '#54486b', '#362d4a', '#1c1628'],
  copy: ['#a67bd6', '#ffdfe6', '#9464b8', '#6b3f94', '#3d1f5c'],
  none: ['#eeb04a', '#fff0c4', '#d0902e', '#a56a14', '#69400a'],
};
// For each level, three pictures of three layers: far, near, and lights.
const PICTURES = [
  [
    [
      'M0 62 14 40l9 11 15-24 13 21 5-6 14 20v38H0z',
      'M0 78c14-4 24-18 40-18 13 0 20 9 30 12v28H0z',
      'M41 86V76a6 6 0 0 1 12 0v10z',
    ],
    [
      'M0 50 10 36l16 22 18-27 26 33v36H0z',
      'M0 84h36l7-28h8l7 28h12v16H0zM40 52h14v4H40z',
      'M45 64h4v5h-4zm-1 11h6v9h-6z',
    ],
    [
      'M0 66 20 34l12 17 9-9 12 12 8-14 9 12v48H0z',
      'M0 88 30 82l4-14 6 10 5-22 7 20 6-11 3 15 9 2v18H0z',
      'm45 60 3 12-3 8-2-8zm13 9 1 7-2 3-1-4z',
    ],
  ],
  [
    [
      'M0 64c12-8 20-10 32-4 14-8 26-6 38 2v38H0z',
      'M0 84c12-4 22 2 32-2l-4-8h17V36h2v38h20l-6 9 9 1v16H0z',
      'M49 38c11 8 14 20 12 32H49zm-6 6v26H31c1-10 5-19 12-26z',
    ],
    [
      'M0 56c20-14 36 6 70-8v52H0z',
      'M0 70h70v30h-6V86a8 8 0 0 0-16 0v14h-6V86a8 8 0 0 0-16 0v14H0zm48 0V50l6-8 6 8v20z',
      'M52 53h4v7h-4z',
    ],
    [
      'M0 60c18-14 30 4 46-4 10-5 16-4 24 0v44H0z',
      'M0 88c14-6 22-4 28-4l18-30 19 30 5 1v15H0zm45-34V43l9 3-7 3v5z',
      'm46 66 6 18H40z',
    ],
  ],
  [
    [
      'M0 70V56h8v-8h7v14h9V52h8v48H0zm56 30V54h7v-9h7v55z',
      'M0 86h26V46l2.5-8 2.5 8v22h3c-4-12 6-18 12-26 6 8 16 14 12 26h3V46l2.5-8 2.5 8v40h4v14H0z',
      'M42 88V79q4-7 8 0v9zm-7-12h3v6h-3zm19 0h3v6h-3z',
    ],
    [
      'M0 64l8-8 8 8V52l7-7 7 7v48H0zm50 36V58l10-8 10 8v42z',
      'M0 88h26V62h-2l7-16 7 16h-2v8h6V48h-2l8-20 8 20h-2v22h12v30H0z',
      'M46 52h4v7h-4zM29 66h4v6h-4zm15 24v-8a4 4 0 0 1 8 0v8z',
    ],
    [
      'M0 60h10V50h8v10h12v40H0zm52 40V52h10v-8h8v56z',
      'M0 90h22v-4h3V64h-3l23-14 23 14h-3v22h5v14H0z',
      'M30 68h4v18h-4zm9 0h4v18h-4zm9 0h4v18h-4zm9 0h4v18h-4z',
    ],
  ],
];

/**
 * The picture above its sky, as a value for `background-image`. A card that has a picture of its own
 * gives its `layers`.
 */
export function landscape(
  { id, level }: { id: number; level: number },
  colour: keyof typeof PALETTES,
  layers?: string[],
): string {
  const [sky, haze, far, , near] = PALETTES[colour];
  const scene = layers ? 0 : id % 3;
  const [back, front, lights] = layers ?? PICTURES[level - 1][scene];
  const picture = sprite(`landscape-${colour}-${lights}`, '0 0 70 100', () => {
    return `<circle cx="${24 + 14 * scene}" cy="40" r="8" fill="#fff8e0" opacity="0.75"/>
      <path d="${back}" fill="${far}" opacity="0.75"/><path d="${front}" fill="${near}"/>
      <path d="${lights}" fill="#ffe9a8" opacity="0.9"/>`;
  });
  return `${picture}, linear-gradient(${sky}, ${haze} 65%)`;
}
