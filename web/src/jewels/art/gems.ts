/** Each gem has its own cut, so that colour is never the only clue. Drawn in a 24 by 24 box. */

import type { Token } from '../types';

interface Cut {
  outline: string;
  facets: string;
  shine: string;
  light: string;
  base: string;
  dark: string;
  /** The outline that sets it off from a card's picture. */
  rim: string;
  ink: string;
}

export const CUTS: Record<Token, Cut> = {
  white: {
    outline: 'M6 2.5h12L23.3 9 12 23.3.7 9z',
    facets: 'M.7 9h22.6M6 2.5 7.5 9 12 23.3 16.5 9 18 2.5M7.5 9 12 2.5 16.5 9',
    shine: 'M6 2.5h6L7.5 9H.7z',
    light: '#ffffff',
    base: '#e6edf5',
    dark: '#76849a',
    rim: '#4a5568',
    ink: '#1d2533',
  },
  blue: {
    outline: 'M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z',
    facets:
      'M12 5.5 17.6 8.7v6.6L12 18.5l-5.6-3.2V8.7zM12 1v4.5m9.5 1-3.9 2.2m3.9 8.8-3.9-2.2M12 23v-4.5m-9.5-1 3.9-2.2M2.5 6.5l3.9 2.2',
    shine: 'M12 1v4.5L6.4 8.7 2.5 6.5A11 11 0 0 1 12 1z',
    light: '#8cc2ff',
    base: '#1f62d0',
    dark: '#0e3578',
    rim: '#fff',
    ink: '#ffffff',
  },
  green: {
    outline: 'M6 1h12l3 3v16l-3 3H6l-3-3V4z',
    facets: 'M7.5 5.5h9v13h-9zM4.5 2.5l3 3m12-3-3 3m3 16-3-3m-12 3 3-3',
    shine: 'M6 1h12l1.5 1.5-3 3h-9l-3-3z',
    light: '#7be3ab',
    base: '#12804a',
    dark: '#084727',
    rim: '#fff',
    ink: '#ffffff',
  },
  red: {
    outline: 'M12 .6C18 5 22.5 12 23.2 20.5 16 23.5 8 23.5.8 20.5 1.5 12 6 5 12 .6z',
    facets: 'M12 7.5 17.5 17.5h-11zM12 .6v6.9m11.2 13-5.7-3m-16.7 3 5.7-3',
    shine: 'M12 .6v6.9l-5.5 10-5.7 3C1.5 12 6 5 12 .6z',
    light: '#ff9aa2',
    base: '#c9283b',
    dark: '#721020',
    rim: '#fff',
    ink: '#ffffff',
  },
  black: {
    outline: 'M6.3 2h11.4l5.8 10-5.8 10H6.3L.5 12z',
    facets:
      'M9 6.8h6l3 5.2-3 5.2H9L6 12zM6.3 2 9 6.8M17.7 2 15 6.8M23.5 12H18m-.3 10L15 17.2M6.3 22 9 17.2M.5 12H6',
    shine: 'M6.3 2 9 6.8 6 12H.5z',
    light: '#a79fb5',
    base: '#37313f',
    dark: '#9a91a8',
    rim: '#fff',
    ink: '#ffffff',
  },
  pearl: {
    outline:
      'M12 23 2.2 15.5C-1 10 2 5.5 5.3 5.8 5.5 2 9.5.6 12 2.2 14.5.6 18.5 2 18.7 5.8 22 5.5 25 10 21.8 15.5z',
    facets: 'M12 2.2v5M5.3 5.8l2.4 3.4m11-3.4-2.4 3.4M1.2 12.5l4.3 1.3m17.3-1.3-4.3 1.3',
    shine: 'M12 8.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z',
    light: '#ffffff',
    base: '#f3a9cd',
    dark: '#a8487c',
    rim: '#7a2b57',
    ink: '#3d0f29',
  },
  gold: {
    outline:
      'm12 .3 3.3 3.7 5-.3-.3 5 3.7 3.3-3.7 3.3.3 5-5-.3-3.3 3.7-3.3-3.7-5 .3.3-5L.3 12 4 8.7l-.3-5 5 .3z',
    facets: 'M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z',
    shine: 'M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z',
    light: '#fff3bd',
    base: '#f0bd3c',
    dark: '#8f6408',
    rim: '#4a5568',
    ink: '#2e1f00',
  },
};

export const DECK_COLOURS = ['#1f6446', '#86570f', '#27468f'];
