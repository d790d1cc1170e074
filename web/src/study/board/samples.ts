/** Small studies for the tests of this folder. */
import { CHANCE } from '../types';
import { Study } from './tree.svelte';

export const blankStudy = () =>
  new Study({ game: 'splendor', title: '', start: '', comment: '', nodes: [] });

export const played = (...moves: string[]) =>
  moves.map((move) => ({ move, seat: move.startsWith('deal') ? CHANCE : 0 }));
