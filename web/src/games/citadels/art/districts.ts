/** Each district's picture, back to front. `drawPart` reads the parts. */

import { disc } from './buildings';

const flag = (x: number, y: number) => `blood M${x} ${y}v-9l8 2.5-7 2.500v4z`;
const tree = (x: number, r: number) =>
  `wood M${x - 1} 52v${-r - 4}h2v${r + 4}z, leaf ${disc(x, 47 - r * 1.4, r)}`;
const grave = (x: number, y: number) => `stone M${x} ${y}v-7a3 3 0 0 1 6 0v7z`;
const coins = (x: number) => `gold ${disc(x, 51, 3)}${disc(x + 6, 51, 3)}${disc(x + 3, 46, 3)}`;
const WATER = 'water M-20 50q5-3 10 0t10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0 10 0v20H-20z';
const TENTS = `wall M6 52l11-18 11 18z, roof M22 52l15-25 15 25z, dark M33 52l4-11 4 11z, ${flag(37, 27)}`;
const HAUNTED = `white ${disc(44, 16, 7)}, dark M10 52l2-20 7-9 6 10-1 19zM25 52l3-26 6-14 4 15 1 9 8-3 4 19z, gold M16 35h3v5h-3zM31 30h3v5h-3zM42 41h3v4h-3z`;

export const DISTRICT_ART: Record<string, string> = {
  manor: `${tree(50, 6)}, hip 9 34 15, gable 18 16 21 door`,
  castle: `fort 17 26 19 gate, spire 9 9 25, spire 42 9 25, ${flag(30, 29)}`,
  palace: 'hip 5 50 13, onion 10 8 23, onion 42 8 23, dome 20 20 25 door, gold M29 16l1-7 1 7z',
  temple: 'gable 13 34 18 columns',
  church: 'hip 24 26 15, spire 13 12 26 door',
  monastery: `${tree(52, 5)}, gable 11 11 28, flat 8 38 12 columns`,
  cathedral: `spire 10 10 31, spire 40 10 31, gable 20 20 25 gate, gold ${disc(30, 31, 4)}`,
  tavern: 'gable 10 27 19 door, wood M37 34h14v1.500H37z, gold M42 37h7v8h-7zM49 39h2.500v4H49z',
  market: `awning 7 20 15 open, awning 33 20 19 open, fire ${disc(14, 45, 2)}${disc(19, 45, 2)}, gold ${disc(43, 45, 2)}`,
  'trading-post': 'hip 8 30 18 gate, wood M40 52v-8h8v8zM48 52v-6h6v6zM43 44v-6h7v6z',
  docks: `gable 7 18 16 door, wood M34 50V20h2v30zM30 22h22v2H30zM44 32h8v7h-8z, dark M47.5 24h1v8h-1z, ${WATER}, wood M0 49h42v3H0z`,
  harbor: `fort 5 9 24, wood M19 42h36l-7 10H25zM36 42V12h1.500v30z, white M39 14q13 12 10 25H39zM35 19q-10 8-12 20h12z, ${WATER}`,
  'town-hall': `hip 8 44 16, spire 24 12 30 door, gold ${disc(30, 27, 4)}`,
  watchtower: `fort 23 14 30 door, ${flag(30, 18)}`,
  prison:
    'fort 11 38 21 blank, dark M19 36h22v12H19z, steel M23 36h1.600v12H23zM29 36h1.600v12H29zM35 36h1.600v12H35z',
  battlefield: TENTS,
  barracks: TENTS,
  fortress: `fort 21 18 33, fort 12 36 17 gate, fort 5 10 25, fort 45 10 25, ${flag(30, 15)}`,
  keep: 'fort 16 28 31 gate',
  'haunted-city': HAUNTED,
  'haunted-quarter': HAUNTED,
  laboratory: `spire 9 13 26 door, white M37 24h7v10l8 18H29l8-18z, leaf M33.5 42h14l4.5 10H29z${disc(41, 19, 2)}${disc(45, 13, 1.4)}`,
  smithy:
    'stone M14 34V17h6v17z, gable 8 26 18 open, fire M15 47q-1-6 4-9 0 4 3 3 5 3 4 6z, dark M37 41h19q-2 4-8 5v3l3 3H40l3-3v-3q-5 0-6-5z',
  observatory: `gold M31 22l16-11 3 5-17 10z, dome 17 24 20 door, white ${disc(12, 20, 1.2)}${disc(52, 27, 1)}`,
  graveyard: `white ${disc(42, 18, 6)}, dark M12 52l2-18-6-8 7 4 3-11 0 13 7-5-7 9 1 16z, ${grave(25, 53)}, ${grave(35, 51)}, ${grave(45, 54)}`,
  library:
    'flat 9 42 17 columns, white M30 30q-7-4-14-1V16q7-3 14 1 7-4 14-1v13q-7-3-14 1z, dark M29.6 17h.8v13h-.8z',
  'school-of-magic':
    'spire 11 9 17, spire 39 9 22, spire 23 13 27 door, gold M48 7l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.500z',
  'great-wall': 'fort -10 80 14 blank, fort 9 12 24, fort 39 12 28',
  'dragon-gate':
    'flat 13 34 21 gate, leaf M10 28q4-13 13-7t13-5l2-7 3 5 9 3-7 3q-3 12-15 8-10-5-18 0z, fire M50 17l8-3-2 4 3 3z',
  university: 'hip 6 48 14, dome 22 16 27, gable 18 24 17 columns',
  armory: 'fort 11 38 16 gate, steel M17 10l3 0 21 19-2 2zM43 10l-3 0-21 19 2 2z',
  lighthouse: `gold M30 18 2 9v15zM30 18 58 9v15z, dome 25 10 36 door, roof M25 29h10v4H25z, ${WATER}`,
  museum: 'flat 8 44 16 columns, gold M25 16h10l-2 4q7 6 0 13h-6q-7-7 0-13z',
  'imperial-treasury': `dome 13 28 20 gate, ${coins(44)}, ${coins(8)}`,
  'map-room': `flat 13 34 13 columns, water ${disc(30, 24, 11)}, leaf M23 18l7-2 2 5-5 3 1 6-5-4zM34 24l5-1-1 7-4 1z`,
  'wishing-well':
    'wood M18 44V26h2v18zM40 44V26h2v18zM29.5 28h1v7h-1zM27 35h6v5h-6z, roof M13 28l17-12 17 12z, stone M16 52V42h28v10z',
  quarry: 'stone M2 52V22h13v8h11v9h10v13z, wall M39 52v-7h9v7zM48 52v-7h8v7zM44 45v-7h8v7z',
  'poor-house': 'gable 15 28 14 door, wood M24 31h7v5h-7zM17 42l7 2v2l-7-2z, stone M36 33v-8h4v11z',
  'bell-tower':
    'gable 22 16 34 door, dark M25 31v-7a5 5 0 0 1 10 0v7z, gold M26 30q2-2 2-5a2 2 0 0 1 4 0q0 3 2 5z',
  factory: `stone M40 36V17h6v19z, white ${disc(45, 12, 3)}${disc(51, 8, 2.5)}, roof M9 34V24l10 10V24l10 10V24l10 10z, flat 9 42 16 door`,
  park: `${tree(14, 8)}, ${tree(46, 10)}, ${tree(30, 5)}, water M20 55q10-5 22 0-10 4-22 0z`,
  hospital: 'hip 7 46 18 door, blood M30 27q-11-7-6-12 4-3 6 1 2-4 6-1 5 5-6 12z',
  'throne-room':
    'flat 7 46 32 open, gold M22 48V28l4 3 4-6 4 6 4-3v20z, blood M25 33h10v10H25z, wall M17 52v-4h26v4z',
  stables: 'gable 7 30 16 gate, wood M41 52q0-10 4-17l1-4 2 3 8 8-3 2-4-2 1 10z',
  framework:
    'wood M13 52V26h2v26zM45 52V26h2v26zM29 52V14h2v38zM11 26h38v2H11zM11 39h38v2H11zM11 26l19-13 19 13-1 1-18-12-18 12zM15 51l14-11v2L16 52z',
  statue: `flat 22 16 11 blank, gold M25 38l2-14h6l6-11 2 1-6 13v11z${disc(29.5, 19, 3.5)}`,
  basilica: 'dome 8 11 17, dome 41 11 17, dome 19 22 25 gate, gold M29 15l1-7 1 7z',
  monument: 'wall M25 46l2-31 3-6 3 6 2 31z, gold M27 15l3-6 3 6z, flat 19 22 5 blank',
  capitol: `dome 21 18 26 columns, flat 6 48 14 columns, ${flag(30, 16)}`,
  'ivory-tower': 'white M8 52q2-7 9-5 4-5 9 0h10q6-6 10 0 7-1 7 5z, onion 25.5 9 36 door',
  necropolis: `stone M12 52l18-30 18 30z, dark M27 52V42h6v10z, ${grave(5, 54)}, ${grave(49, 54)}`,
  'gold-mine': `stone M0 52l18-28 7 7 9-14 26 35z, wood M20 52V36h18v16z, dark M23 52V39h12v13z, ${coins(43)}`,
  theater:
    'gable 9 42 22 open, blood M11 32h16q-3 12-11 15h-5zM49 32H33q3 12 11 15h5z, gold M27 39h6v5a3 3 0 0 1-6 0z',
  'thieves-den': `stone M4 52q3-29 26-29t26 29z, dark M17 52q1-18 13-18t13 18z, white M25 42l4 1-3 2zM35 42l-4 1 3 2z, ${coins(45)}`,
  'secret-vault': `stone M11 52V20h38v32z, steel ${disc(30, 36, 13)}, gold ${disc(30, 36, 6)}, dark M29 32h2l1 8h-4z`,
};
