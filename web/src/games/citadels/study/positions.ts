/** The editor's positions: before a draft, or as a rank is about to be called. */
import type { CitadelsPosition as Position } from '../../../lib/openapi';
import { catalog } from '../pieces';

/**
 * The position in a form that the editor can show. A turn or draft in progress starts again, and
 * the seats' memory is dropped.
 */
export function editable(position: Position): Position {
  const { game, options, crown, round = 1, tax_pot, bell_tower, haunted_round } = position;
  const { museum, completed_first, killed, robbed, called = 0 } = position;
  const isCalling = called > 0 && !position.is_over;
  const players = position.players.map((player) => ({
    ...player,
    characters: isCalling ? player.characters : [],
  }));
  const lasting = { tax_pot, bell_tower, haunted_round, museum, completed_first };
  const table = { game, options, crown, round, players, ...lasting };
  return isCalling ? withCall({ ...table, killed, robbed }, called) : table;
}

/**
 * The position with `rank` about to be called. The held characters of earlier ranks are shown,
 * unless killed.
 */
export function withCall(position: Position, rank: number): Position {
  const held = position.players.flatMap((player) => player.characters);
  const earlier = position.options.characters.slice(0, rank - 1);
  const killed = rank > 1 ? position.killed : undefined;
  const robbed = rank > 2 ? position.robbed : undefined;
  const shown = earlier.filter((character) => held.includes(character) && character !== killed);
  return { ...position, called: rank - 1, shown, killed, robbed };
}

export function beforeTheDraft(position: Position): Position {
  return { ...position, called: undefined, shown: undefined, killed: undefined, robbed: undefined };
}

/** Hands out characters from `rank` on, as a start for editing, if nobody has one yet. */
export function withCharacters(position: Position, rank: number): Position {
  const { players, options } = position;
  if (players.some((player) => player.characters.length)) return position;
  const left = [...options.characters.slice(rank - 1), ...options.characters.slice(0, rank - 1)];
  const each = catalog.limits.characters_each[players.length];
  const dealt = players.map((player) => ({ ...player, characters: left.splice(0, each) }));
  return { ...position, players: dealt };
}
