import type { Listing } from '../../table/contract';
import './cloth.css';

export default { name: 'splendor-duel', messages: ['jewels', 'duel'] } satisfies Listing;
