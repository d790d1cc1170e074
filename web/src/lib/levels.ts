/** The bots' numbered levels, and which of them suits a player. */

import type { GameStanding, Played } from './storage';
import type { GameInfo } from './types';

type Rated = Pick<GameInfo, 'name' | 'levels' | 'bot_ratings'>;

// Until there are results, a player is taken to be at the first level, give or take this much.
const PRIOR_SPREAD = 450;
// After so many wins in a row, a player may skip rivals whom their results have outgrown.
const WINNING_STREAK = 3;
const STRENGTHS = ['beginner', 'casual', 'skilled', 'strong', 'expert', 'champion'];
// Each older game counts for this share of the one after it, since players improve.
const FADING = 0.92;
// A game that is older than this many counts for next to nothing.
const RECENT_GAMES = 50;

export function nearestLevel({ levels, bot_ratings }: Rated, rating: number): string {
  const distance = (level: string) => Math.abs(bot_ratings[level] - rating);
  return levels.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}

/** A bot's place on the ladder, from 0. One with a name of its own stands at the nearest level. */
export const rungOf = (game: Rated, bot: string) =>
  game.levels.indexOf(nearestLevel(game, game.bot_ratings[bot] ?? 0));

/** The word for a bot's strength. The last word is for the last level alone. */
export function strengthOf(game: Rated, bot: string): string {
  const share = rungOf(game, bot) / (game.levels.length - 1);
  return STRENGTHS[Math.floor(share * (STRENGTHS.length - 1))];
}

/** A game that was given up before it was decided says little. */
const isTelling = ({ result }: Played) =>
  Boolean(result?.reason === 'finished' || result?.scores.some((points) => points > 5));

/** The bots that the player has beaten at this table: all of them, by winning a rated game alone. */
export function beatenAt(
  { rated, result, seats }: Pick<Played, 'rated' | 'result' | 'seats'>,
  own?: number,
): string[] {
  const hasWon = rated && result?.winners.length === 1 && result.winners[0] === own;
  return hasWon ? [...new Set(seats.flatMap(({ bot }) => bot ?? []))] : [];
}

/**
 * The player's results against bots. Each has the bot's rating, the player's score, and a weight.
 */
function resultsOf(game: Rated, newestFirst: Played[]) {
  const games = newestFirst.flatMap((table) => {
    const { game: name, seats, result, practice, my_seats } = table;
    const own = my_seats?.[0] ?? -1;
    if (name !== game.name || !result || !isTelling(table)) return [];
    const met = seats.flatMap(({ bot }, seat) => {
      const rating = game.bot_ratings[bot ?? ''];
      const score = (1 + Math.sign(result.places[seat] - result.places[own])) / 2;
      // A win with help says little too.
      return rating === undefined || (practice && score > 0) ? [] : [{ rating, score }];
    });
    return met.length
      ? [met.map((meeting) => ({ ...meeting, share: 1 / Math.sqrt(seats.length - 1) }))]
      : [];
  });
  return games.flatMap((met, age) =>
    met.map((meeting) => ({ ...meeting, weight: meeting.share * FADING ** age })),
  );
}

/** The level at whose rating the player's results are likeliest, by Elo's formula. */
export function matchedLevel(game: Rated, newestFirst: Played[]): string {
  const results = resultsOf(game, newestFirst);
  const likelihood = (level: string) => {
    const levelRating = game.bot_ratings[level];
    return results.reduce(
      (sum, { rating, score, weight }) => {
        const chance = 1 / (1 + 10 ** ((rating - levelRating) / 400));
        return sum + weight * (score * Math.log(chance) + (1 - score) * Math.log(1 - chance));
      },
      -(((levelRating - game.bot_ratings[game.levels[0]]) / PRIOR_SPREAD) ** 2) / 2,
    );
  };
  return game.levels.reduce((best, candidate) =>
    likelihood(candidate) > likelihood(best) ? candidate : best,
  );
}

/**
 * The level to play next. A win leads one level up, and a single loss leads to another try. A run
 * of wins or of losses leads to the level that the results match.
 */
export function nextLevel(game: Rated, newestFirst: Played[], beaten: string[]): string {
  const matched = rungOf(game, matchedLevel(game, newestFirst));
  const [last, ...earlier] = newestFirst.flatMap((table) => {
    const rungs = table.seats.flatMap(({ bot }) => (bot ? rungOf(game, bot) : []));
    const counts = table.game === game.name && table.rated && isTelling(table) && rungs.length;
    const isWon = beatenAt(table, table.my_seats?.[0]).length > 0;
    return counts ? { rung: Math.max(...rungs), isWon } : [];
  });
  if (!last) return game.levels[matched];
  const reached = Math.max(-1, ...beaten.map((bot) => rungOf(game, bot))) + 1;
  const broken = earlier.findIndex(({ isWon }) => isWon !== last.isWon);
  const run = 1 + (broken < 0 ? earlier.length : broken);
  const rung = last.isWon
    ? Math.max(last.rung + 1, run >= WINNING_STREAK ? matched : Math.min(matched, reached))
    : Math.min(last.rung, run > 1 ? matched : Math.max(matched, reached));
  return game.levels[Math.min(rung, game.levels.length - 1)];
}

/**
 * The standing once these tables have been read. They are the player's newest of the game, and may
 * be few, so the earlier standing supplies the results before them.
 */
export function standingAfter(
  game: Rated,
  newestFirst: Played[],
  earlier?: GameStanding,
): GameStanding {
  const read = newestFirst
    .filter(({ seats }) => seats.some(({ bot }) => bot))
    .map(({ id, game: name, rated, practice, result, my_seats, seats }) => ({
      ...{ id, game: name, rated, practice, result, my_seats },
      seats: seats.map(({ bot }) => ({ bot })),
    }));
  const older = earlier?.recent.filter(({ id }) => !read.some((table) => table.id === id)) ?? [];
  const recent = [...read, ...older].slice(0, RECENT_GAMES);
  const met = read.flatMap((table) => beatenAt(table, table.my_seats?.[0]));
  const beaten = game.levels.filter(
    (level) => met.includes(level) || earlier?.beaten.includes(level),
  );
  const [matched, next] = [matchedLevel(game, recent), nextLevel(game, recent, beaten)];
  return { beaten, matched, next, recent };
}
