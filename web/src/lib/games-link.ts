/** Finished games as the text of a link, in which they go from a device to a server. */

import { fromBase64Url, toBase64Url } from './base64';
import type { PlayedGame } from './openapi';

export async function packGames(games: PlayedGame[]): Promise<string> {
  const packed = new Blob([JSON.stringify(games)])
    .stream()
    .pipeThrough(new CompressionStream('gzip'));
  return toBase64Url(await new Response(packed).arrayBuffer());
}

/** Fails if the link was cut short. */
export async function unpackGames(text: string): Promise<PlayedGame[]> {
  const packed = new Blob([fromBase64Url(text)]).stream();
  const games = await new Response(packed.pipeThrough(new DecompressionStream('gzip'))).json();
  return [...games];
}
