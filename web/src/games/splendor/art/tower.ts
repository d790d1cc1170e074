import { seatColour } from '../../../table/seats';
import { sprite } from '../../../ui/sprites';

export const towerImage = (seat: number) =>
  sprite(
    `tower-${seat}`,
    '0 0 20 24',
    () =>
      `<path d="M1 1h4.4v3.6h2.4V1h4.4v3.6h2.4V1H19v22H1z" fill="${seatColour(seat)}" stroke="#fff" stroke-width="1.6"/>`,
  );
