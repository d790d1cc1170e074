/** The three ways in which a table is laid out. Styles find the current one as a class above them. */
import { MediaQuery } from 'svelte/reactivity';

const isLandscape = new MediaQuery('(min-aspect-ratio: 6/5)');
const isLow = new MediaQuery('(max-height: 559px)');
const isWide = new MediaQuery('(min-width: 1180px)');

export const layout = {
  get name(): 'upright' | 'sideways' | 'desk' {
    if (!isLandscape.current) return 'upright';
    return isLow.current ? 'sideways' : 'desk';
  },
  /** Whether the log stays in sight beside the board. */
  get hasSide(): boolean {
    return this.name === 'desk' && isWide.current;
  },
};
