"""Measures by how much one move beats all the others, by playing games out after each.

Every game starts from a world that the mover could not rule out, so nothing hidden counts.
"""

import math
from dataclasses import dataclass
from statistics import fmean, stdev

from regalia.analysis.games import prospector_for
from regalia.bots.games import toolkit_for
from regalia.core import bits
from regalia.core.game import Game
from regalia.core.rng import Rng, mix
from regalia.search.comparing import Search

# A puzzle's solution wins at least this much more often than any other move.
MARGIN = 0.15
# The games that each move has had after each stage of a confirmation.
_STAGES = (64, 112, 176, 272, 400, 560)
# A move is beaten once its gap is this many standard errors above the margin.
_SURE = 2.0
# A gap this many standard errors below the margin, or above it if negative, ends the confirmation
# of a move that has had so many games. What is so near the margin would cost too much to settle.
_HOPELESS = ((64, 0.5), (112, -0.3), (272, -1.0))
# Few games can agree by luck, so a difference's spread is never taken to be less than this.
_LEAST_SPREAD = 0.35


@dataclass
class Trial:
    """The mover's share of the win in each game after each move. Games pair up by their place."""

    game: Game
    seed: int
    shares: dict[int, list[float]]

    def play(self, moves: list[int], games: int) -> None:
        """Plays on until each of the moves, which have had equally many, has had `games`."""
        played = len(self.shares.setdefault(moves[0], []))
        # Each stage reads the rivals anew, so that no one sample of their secrets decides.
        search = Search(self.game, toolkit_for(self.game.name), Rng(mix(self.seed, played)))
        seeds = [mix(self.seed, -1 - number) >> 8 for number in range(played, games)]
        for move in moves:
            ends = prospector_for(self.game.name).play_out(search, [(move, at) for at in seeds])
            winners = [end.winners() for end in ends]
            won = [bits.has(seats, search.seat) / bits.size(seats) for seats in winners]
            self.shares.setdefault(move, []).extend(won)

    def chance(self, move: int) -> float:
        return fmean(self.shares[move])

    def gaps(self, best: int, other: int) -> list[float]:
        return [one - two for one, two in zip(self.shares[best], self.shares[other], strict=False)]

    def excess(self, best: int, other: int) -> float:
        """By how many standard errors the gap between two moves is above the margin."""
        gaps = self.gaps(best, other)
        error = max(_LEAST_SPREAD, stdev(gaps)) / math.sqrt(len(gaps))
        return (fmean(gaps) - MARGIN) / error


def confirm(game: Game, best: int, likeliest_first: list[int], seed: int) -> Trial | None:
    """The games that show `best` to beat every other move by the margin, or None if they do not."""
    trial = Trial(game, seed, {best: []})
    for other in likeliest_first:
        for games in _STAGES:
            if len(trial.shares[best]) < games:
                trial.play([best], games)
            trial.play([other], games)
            excess = trial.excess(best, other)
            if excess >= _SURE:
                break
            if games == _STAGES[-1] or any(games >= at and excess < -by for at, by in _HOPELESS):
                return None
    return trial
