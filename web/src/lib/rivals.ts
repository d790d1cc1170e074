/** The bots as characters. Each level has a rival, who is the same in every game. */

import { t } from './i18n.svelte';
import type { GameInfo } from './openapi';
import type { Rival } from './person';

/** In the order of the numbered levels, weakest first. */
const LADDER = [
  ...['apprentice', 'weaver', 'miner', 'potter', 'smuggler', 'herbalist', 'goldsmith', 'huntress'],
  ...['banker', 'jeweller', 'knight', 'astronomer', 'vizier', 'princess', 'grandmaster'],
];
const NAMED = {
  random: 'jester',
  greedy: 'scribe',
  easy: 'shepherdess',
  medium: 'blacksmith',
  hard: 'physician',
  expert: 'philosopher',
  master: 'grandmaster',
};
/** They take the further seats of a level that is already at the table, and play as it does. */
const COMPANIONS = ['minstrel', 'dancer', 'traveller', 'cook', 'fisherman', 'poet', 'carpenter'];
const WOMEN = new Set([
  ...['weaver', 'potter', 'herbalist', 'huntress', 'jeweller', 'astronomer', 'princess'],
  ...['shepherdess', 'physician', 'dancer', 'cook', 'poet'],
]);

const withId = (id: string): Rival => ({ id, gender: WOMEN.has(id) ? 'female' : 'male' });

const BY_BOT = new Map(
  [...LADDER.map((id, index) => [`level-${index + 1}`, id]), ...Object.entries(NAMED)].map(
    ([bot, id]) => [bot, withId(id)],
  ),
);

/** The bots that every game has, with or without a ladder. */
export const NAMED_BOTS = Object.keys(NAMED);

export const isBotName = (name: string) => BY_BOT.has(name);

/** A number past the last level plays as `master`, and so has its rival. */
export const rivalOf = (bot: string): Rival => BY_BOT.get(bot) ?? withId(NAMED.master);

/** Who sits in each seat of a table, or null for a person. No rival sits twice. */
export function rivalsAt(bots: (string | null | undefined)[]): (Rival | null)[] {
  const seated = new Set<string>();
  const waiting = [...COMPANIONS];
  return bots.map((bot) => {
    if (!bot) return null;
    const rival = rivalOf(bot);
    if (seated.has(rival.id)) return withId(waiting.shift()!);
    seated.add(rival.id);
    return rival;
  });
}

export const rivalName = ({ id }: Rival) => t(`rival-${id}`);

/** What the bot likes to do in that game, in a few words. */
export function styleText(game: Pick<GameInfo, 'name' | 'bot_styles'>, bot: string): string {
  if (bot === 'random') return t('rival-style-random');
  const style = game.bot_styles[bot];
  return t(style ? `rival-style-${game.name}-${style}` : 'rival-style-none');
}
