import type * as Api from '../../lib/openapi';

export type {
  Built,
  CitadelsAids as Aids,
  CitadelsCatalog as Catalog,
  CitadelsOptions as Setup,
  CitadelsPlayer as Player,
  CitadelsView as View,
  EditionFacts as Edition,
  LaidMarkers as Markers,
  Task,
} from '../../lib/openapi';

export type Colour = Api.DistrictFacts['colour'];
export const COLOURS: readonly Colour[] = ['yellow', 'blue', 'green', 'red', 'purple'];

export type CitadelsEvent = Api.CitadelsEvent & { version: number };
