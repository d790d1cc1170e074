/** The first game's tips. The engine's view, aids, events and legal moves say when each matters. */

import { t } from '../../lib/i18n.svelte';
import type { Guide, Scene, Tip } from '../../table/contract';
import { limitFacts } from './labels';
import { cardOf, progressOf } from './pieces';
import type { Aids, View } from './types';

// How early the asides come. These pace the teaching, and are no rules of the game.
const WELL_EMPTIED = 5;
const NEAR_THE_END = 0.7;

function tips({ view, aids, log }: Scene<View, Aids>, moves: string[]): Tip[] {
  const { phase, round } = view;
  const own = view.players[view.seat!];
  const facts = limitFacts();
  const when = (holds: unknown, id: string, subject?: string, isAside = false) =>
    holds ? { id, subject, isAside, text: t(`guide-du-${id}`, facts) } : [];
  const aside = (holds: unknown, id: string, subject?: string) =>
    when(holds && phase === 'act', id, subject, true);

  const may = (verb: string) => moves.some((move) => move.startsWith(verb));
  const buyable = moves.flatMap((move) => /^buy (\d+)$/.exec(move)?.[1] ?? []).map(Number);
  const cards = (ids: (number | null)[]) => ids.map((id) => `[data-piece="card:${id}"]`).join();
  const able = buyable.filter((id) => cardOf(id).ability !== 'none');
  const givesPrivilege = Object.entries(aids.outcomes).some(
    ([move, outcome]) => move.startsWith('take') && outcome.gives_privilege,
  );
  const mustReplenish = may('replenish') && !may('take');
  const shares = view.players.flatMap(progressOf).map(({ count, goal }) => count / goal);

  return [
    when(true, 'goal', '.victories'),
    when(phase === 'act', 'cost', cards(view.pyramid[0])),
    when(may('take'), 'take', '.cells'),
    when(phase === 'return', 'return'),
    when(phase === 'pay', 'pay'),
    when(phase === 'copy', 'joker'),
    when(phase === 'royal', 'royal', '.royals'),
    when(buyable.length, 'buy', cards(buyable)),
    when(phase === 'act' && own.cards.length, 'bonus', '.own .holdings'),
    when(may('privilege'), 'privilege', '[data-move="aim privilege"]'),
    when(mustReplenish || (may('replenish') && aids.refill.length >= WELL_EMPTIED), 'replenish'),
    when(phase === 'act' && own.tokens.gold, 'gold', '.own .reserved'),
    aside(givesPrivilege && round > 1, 'alike'),
    aside(able.length, 'ability', cards(able)),
    aside(may('gold') && (log.some(({ type }) => type === 'gold') || round > 4), 'reserve'),
    aside(
      view.players.some(({ crowns }) => crowns),
      'crowns',
      '.royals',
    ),
    aside(Math.max(...shares) >= NEAR_THE_END, 'end', '.victories'),
    aside(round > 2, 'help'),
  ].flat();
}

export default { players: 2, tips } satisfies Guide;
