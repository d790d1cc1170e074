/** What the player has chosen in the set-up form. The browser keeps it, so Back loses nothing. */
import { Slot } from '../../lib/store';
import { catalog } from './pieces';
import type { Setup } from './types';

/** A preset, and the cards that were chosen or drawn in place of its own. */
export type LineUp = { preset: string } & Partial<Pick<Setup, 'characters' | 'purple'>>;

export interface Plan {
  edition: string;
  /** By edition, so that a look at the other one loses nothing. */
  lineUps: Record<string, LineUp>;
  /** The city's size and the house rules, where the player has set them. */
  rules: Partial<Setup>;
}

const slot = new Slot<Plan>('setup.citadels');

export const keptPlan = (): Plan => slot.read() ?? { edition: 'classic', lineUps: {}, rules: {} };
export const keepPlan = (plan: Plan) => void slot.write(plan);

export const lineUpOf = ({ edition, lineUps }: Plan): LineUp =>
  lineUps[edition] ?? { preset: catalog.editions[edition].presets[0] };

export function withoutCitySize(rules: Plan['rules']): Plan['rules'] {
  const others = { ...rules };
  delete others.city_size;
  return others;
}
