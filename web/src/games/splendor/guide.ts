/** The first game's tips. The engine's view, aids, events and legal moves say when each matters. */

import { t } from '../../lib/i18n.svelte';
import type { Guide, Scene, Tip } from '../../table/contract';
import { catalog } from './pieces';
import type { Aids, View } from './types';

// How early the asides come. These pace the teaching, and are no rules of the game.
const NEAR_A_NOBLE = 5;
const NEAR_THE_END = 5;

const total = (counts: Record<string, number>) => Object.values(counts).reduce((a, b) => a + b, 0);

function tips({ view, aids, log }: Scene<View, Aids>, moves: string[]): Tip[] {
  if (view.options.expansions?.length) return [];
  const { phase, round, options } = view;
  const seat = view.seat!;
  const own = view.players[seat];
  const facts = {
    target: options.target,
    tokens: catalog.limits.tokens,
    most: catalog.limits.reserved,
  };
  const when = (holds: unknown, id: string, subject?: string, isAside = false) =>
    holds ? { id, subject, isAside, text: t(`guide-sp-${id}`, facts) } : [];
  const aside = (holds: unknown, id: string, subject?: string) =>
    when(holds && phase === 'act', id, subject, true);

  const buyable = moves.flatMap((move) => /^buy (\d+)$/.exec(move)?.[1] ?? []);
  const cards = (ids: string[]) => ids.map((id) => `[data-piece="card:${id}"]`).join();
  const pairs = moves.flatMap((move) => /^take (\w+) \1$/.exec(move)?.[1] ?? []);
  const mayReserve = moves.some((move) => move.startsWith('reserve'));
  const hasHappened = (type: string) => log.some((event) => event.type.startsWith(type));
  const lacking = Object.values(aids.nobles[seat]).map(total);
  const best = Math.max(...view.players.map(({ points }) => points));

  return [
    when(true, 'goal', '.points'),
    when(phase === 'act', 'cost', cards(view.market[0].map(String))),
    when(phase === 'act', 'take', '[data-piece^="token:"]:not([data-piece="token:gold"])'),
    when(phase === 'return', 'return'),
    when(phase === 'pay', 'pay'),
    when(phase === 'noble', 'choose-noble'),
    when(view.last_round, 'last-round'),
    when(buyable.length, 'buy', cards(buyable)),
    when(phase === 'act' && own.cards.length, 'bonus', '.own .holdings'),
    when(phase === 'act' && own.tokens.gold, 'gold', '.own .reserved'),
    aside(pairs.length, 'pair', pairs.map((gem) => `[data-piece="token:${gem}"]`).join()),
    aside(
      Object.values(aids.outcomes).some(({ returns }) => returns),
      'limit',
      '.own .holdings',
    ),
    aside(mayReserve && (hasHappened('reserve') || round > 4), 'reserve'),
    aside(hasHappened('noble') || Math.min(...lacking) <= NEAR_A_NOBLE, 'nobles', '.nobles .piece'),
    aside(best >= options.target - NEAR_THE_END, 'end', '.points'),
    aside(own.cards.length > 3, 'points'),
    aside(round > 2, 'help', 'header [aria-keyshortcuts="H"], header [aria-keyshortcuts="U"]'),
  ].flat();
}

export default { players: 2, tips } satisfies Guide;
