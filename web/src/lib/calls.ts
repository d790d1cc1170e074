/** What each route takes and gives, worked out from the generated `openapi.ts`. */

import type { paths } from './openapi';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

export type Route<M extends Method> = {
  [R in keyof paths]: paths[R][M] extends object ? R : never;
}[keyof paths];

export interface CallOptions {
  /** A seat's token, or the host's. */
  token?: string;
  /** The player's token. The clients in `guest.ts` fill it in. */
  guest?: string;
  /** In milliseconds, for work that takes longer than a request should. */
  patience?: number;
  /** Aborting it hangs up, and the call fails with the code `cancelled`. */
  signal?: AbortSignal;
}

type Json<T> = { content: { 'application/json': T } };
type BodyOf<Operation> = Operation extends { requestBody: Json<infer Body> }
  ? { body: Body }
  : Operation extends { requestBody?: Json<infer Body> }
    ? { body?: unknown extends Body ? never : Body }
    : never;
type ParametersOf<Operation> = Operation extends { parameters: infer All }
  ? Omit<All, 'header' | 'cookie'>
  : never;

/** The route's `path`, `query` and `body`, each of which is required only if the route needs it. */
export type Call<M extends Method, R extends Route<M>> = ParametersOf<paths[R][M]> &
  BodyOf<paths[R][M]> &
  CallOptions;

/** A route that does not answer in JSON answers with text. */
export type Answer<M extends Method, R extends Route<M>> = paths[R][M] extends {
  responses: { 200: Json<infer Data> };
}
  ? Data
  : string;

export type Client = {
  [M in Method]: <R extends Route<M>>(
    route: R,
    ...call: object extends Call<M, R> ? [call?: Call<M, R>] : [call: Call<M, R>]
  ) => Promise<Answer<M, R>>;
};
