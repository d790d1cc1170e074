/** Opening records, and playing on from them. */

import { api, ApiError } from '../lib/api';
import { loadMessages } from '../lib/i18n.svelte';
import { go } from '../lib/router.svelte';
import { openTable, usualSeats } from '../lib/tables';

// The server's default limit, less what base64 adds.
const MAX_FILE_BYTES = 190_000;

export async function upload(body: { record: string } | { file: string }): Promise<string> {
  try {
    return (await api<{ id: string }>('/studies', { body })).id;
  } catch (error) {
    // Why a move is illegal is said in its game's own messages.
    const game = (error as ApiError).details?.game;
    if (game) await loadMessages(String(game));
    throw error;
  }
}

/** The file goes as bytes, since only the server knows every way that it may be encoded. */
export async function openFile(file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES)
    throw new ApiError('request-too-large', { limit: MAX_FILE_BYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  go(`replay/${await upload({ file: btoa(text) })}`);
}

interface Start {
  game: string;
  study: string;
  frame: number;
  seat: number;
  players: number;
  bot: string;
}

export function playOn({ game, study, frame, seat, players, bot }: Start): Promise<void> {
  const [own] = usualSeats(1);
  const seats = Array.from({ length: players }, (_, at) =>
    at === seat ? own : { kind: bot, name: '' },
  );
  return openTable({ game, seats, first: 0, origin: { study, frame } });
}
