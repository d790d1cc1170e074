/** Opening records, and playing on from them. */

import { loadGameMessages } from '../games';
import { ApiError } from '../lib/api';
import { fileInBase64 } from '../lib/base64';
import { saveFile } from '../lib/download';
import { asVisitor } from '../lib/guest';
import { loadMessages } from '../lib/i18n.svelte';
import type { StartAndMoves, Upload, Uploaded } from '../lib/openapi';
import { go } from '../lib/router.svelte';
import { openTable, usualSeats } from '../lib/tables';
import { patience } from './asking';

// No encoding of the longest record is larger, and a film chosen by mistake is not read at all.
const MAX_CHARACTERS = 1_000_000;
const MAX_FILE_BYTES = 4 * MAX_CHARACTERS + 4;

export async function upload(body: Upload): Promise<Uploaded> {
  try {
    return await asVisitor.post('/api/studies', { body, patience });
  } catch (error) {
    // Why a move is illegal is said in its game's own messages.
    const game = (error as ApiError).details?.game;
    await Promise.all([
      loadMessages('study'),
      loadMessages('entering'),
      game && loadGameMessages(String(game)),
    ]);
    throw error;
  }
}

/** A file goes as bytes, since only the server knows every way that it may be encoded. */
export async function inBase64(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new ApiError('too-large', { limit: MAX_CHARACTERS });
  return fileInBase64(file);
}

export async function openFile(file: File, on?: 'board'): Promise<void> {
  const { page, id } = await upload({ file: await inBase64(file) });
  go(`${on ?? page}/${id}`);
}

export async function downloadRecord(record: StartAndMoves): Promise<void> {
  const text = await asVisitor.post('/api/boards/record', { body: { record }, patience });
  saveFile('regalia-record.txt', text);
}

export interface Origin {
  study: string;
  frame: number;
}

/**
 * Opens a table that plays on from `origin`. `bots` has a bot for each seat, and the player takes
 * `seat`.
 */
export function playOn(game: string, origin: Origin, seat: number, bots: string[]): Promise<void> {
  const [own] = usualSeats(1);
  const seats = bots.map((bot, at) => (at === seat ? own : { kind: bot, name: '' }));
  return openTable({ game, seats, first: 0, origin });
}
