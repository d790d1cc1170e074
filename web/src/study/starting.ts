/** Opening records, and playing on from them. */

import { api, ApiError } from '../lib/api';
import { loadMessages } from '../lib/i18n.svelte';
import type { Uploaded } from '../lib/openapi';
import { go } from '../lib/router.svelte';
import { openTable, usualSeats } from '../lib/tables';

// The server's default limit, less what base64 adds.
const MAX_FILE_BYTES = 190_000;

export async function upload(body: { record: string } | { file: string }): Promise<Uploaded> {
  try {
    return await api<Uploaded>('/studies', { body, patience: 60_000 });
  } catch (error) {
    // Why a move is illegal is said in its game's own messages.
    const game = (error as ApiError).details?.game;
    await Promise.all([loadMessages('study'), game && loadMessages(String(game))]);
    throw error;
  }
}

/** The file goes as bytes, since only the server knows every way that it may be encoded. */
export async function openFile(file: File, on?: 'board'): Promise<void> {
  if (file.size > MAX_FILE_BYTES)
    throw new ApiError('request-too-large', { limit: MAX_FILE_BYTES });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  const { page, id } = await upload({ file: btoa(text) });
  go(`${on ?? page}/${id}`);
}

export function saveFile(name: string, text: string): void {
  const link = Object.assign(document.createElement('a'), { download: name });
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export interface Origin {
  study: string;
  frame: number;
}

/** `bots` has a bot for each seat, but for the player's own. */
export function playOn(game: string, origin: Origin, seat: number, bots: string[]): Promise<void> {
  const [own] = usualSeats(1);
  const seats = bots.map((bot, at) => (at === seat ? own : { kind: bot, name: '' }));
  return openTable({ game, seats, first: 0, origin });
}
