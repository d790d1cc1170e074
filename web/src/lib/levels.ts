/** The bots' numbered levels, and which of them suits a player. */

import type { GameInfo, Summary } from './types';

type Rated = Pick<GameInfo, 'name' | 'levels' | 'bot_ratings'>;

// Until there are results, a player is taken for a beginner, give or take a lot.
const PRIOR = { rating: 1100, spread: 350 };
// Each older game counts for this share of the one after it, since players improve.
const FADING = 0.92;

export function nearestLevel({ levels, bot_ratings }: Rated, rating: number): string {
  const distance = (level: string) => Math.abs(bot_ratings[level] - rating);
  return levels.reduce((best, level) => (distance(level) < distance(best) ? level : best));
}

/**
 * The player's results against bots. Each has the bot's rating, the player's score, and a weight.
 */
function resultsOf(game: Rated, newestFirst: Summary[]) {
  const games = newestFirst.flatMap(({ game: name, seats, result, practice, my_seats }) => {
    const own = my_seats?.[0] ?? -1;
    // A game that was given up before it was decided, or won with help, says little.
    const isTelling = result?.reason === 'finished' || result?.scores.some((points) => points > 5);
    if (name !== game.name || !result || !isTelling) return [];
    const met = seats.flatMap(({ bot }, seat) => {
      const rating = game.bot_ratings[bot ?? ''];
      const score = (1 + Math.sign(result.places[seat] - result.places[own])) / 2;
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
export function matchedLevel(
  game: Rated,
  newestFirst: Summary[],
): { level: string; isGuess: boolean } {
  const results = resultsOf(game, newestFirst);
  const likelihood = (level: string) => {
    const levelRating = game.bot_ratings[level];
    return results.reduce(
      (sum, { rating, score, weight }) => {
        const chance = 1 / (1 + 10 ** ((rating - levelRating) / 400));
        return sum + weight * (score * Math.log(chance) + (1 - score) * Math.log(1 - chance));
      },
      -(((levelRating - PRIOR.rating) / PRIOR.spread) ** 2) / 2,
    );
  };
  const level = game.levels.reduce((best, candidate) =>
    likelihood(candidate) > likelihood(best) ? candidate : best,
  );
  return { level, isGuess: !results.length };
}
