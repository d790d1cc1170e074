import type * as Api from '../lib/openapi';

export type { Frame, LessonFrame, ReviewEntry, Study } from '../lib/openapi';

/** The pages have their own words for a reason. */
export type Reason = Omit<Api.Reason, 'text'>;
export type { Advice, PlayedMove, RatedMove, StudyTreeOutput as StudyTree } from '../lib/openapi';

/** The seat that makes a deal. */
export const CHANCE = -1;
