import type { Listing } from '../../table/contract';
import './cloth.css';

export default { name: 'splendor', messages: ['jewels', 'splendor'] } satisfies Listing;
