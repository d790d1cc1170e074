import type { Listing } from '../../table/contract';
import './cloth.css';

export default { name: 'citadels', messages: ['citadels'] } satisfies Listing;
