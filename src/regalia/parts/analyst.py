"""What a game's `study` folder provides."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from regalia.core.game import Game
from regalia.core.state import State
from regalia.parts.claims import Claims
from regalia.parts.following import Follower, Scribe
from regalia.parts.reasons import Reason
from regalia.search.comparing import Search
from regalia.search.levels import Proof


class Pick(NamedTuple):
    move: str
    # `chance` is the mover's share of the win after the pick, and `share` how often bots pick it.
    chance: float
    share: float
    # By seat, how likely each character is to be theirs once the draft is over.
    guess: list[dict[str, float]]


class Draft(NamedTuple):
    """A game in which a pick is due, with the bot's view of each choice."""

    game: Game
    picks: list[Pick]
    # By seat, what has truly been picked so far.
    held: list[list[str]]


@dataclass(frozen=True)
class Prospector:
    """What the miner of best-move puzzles needs of a game."""

    # The positions of a seed's game that are in its middle or in a draft, in the order to try them.
    moments: Callable[[int], list[Game]]
    # Plays each (move, seed) to the game's end, in the search's world of that number. No seat may
    # use what it cannot see.
    play_out: Callable[[Search, list[tuple[int, int]]], list[State]]
    # A puzzle's theme, given its solution and its weightiest reason.
    motif: Callable[[str, Reason], str]
    # The simulations of the first and the second screening of a position.
    screening_nodes: tuple[int, int]


def _rounds_played(game: Game) -> int:
    return int(game.view(None)["round"] - game.rewound().view(None)["round"])


@dataclass(frozen=True)
class Analyst:
    # What a move does for its player.
    explain: Callable[[Game, str], Reason]
    # What can be said of two moves, side by side.
    claims: Claims[Any]
    # Proves what it can of the given moves by the deadline, and lists the quickest win first.
    prove: Callable[[Search, list[int], float], dict[int, Proof]]
    # Whether the move wins by force within so many turns; None if the proof was too large.
    proves_win: Callable[[State, int, int], bool | None]
    # A review's simulations for any move, and for one that looks worse than the best.
    review_nodes: tuple[int, int]
    # How many worlds each estimate of the chances samples, at a table of up to four.
    review_samples: int
    # Within how many of the solver's turns a puzzle must be won. None is by the round's end.
    puzzle_turns: int | None
    # How many of those turns are spent in a game that began at a puzzle's position. A game in which
    # a seat has not just one turn in each round must count them itself.
    puzzle_turns_spent: Callable[[Game], int] = _rounds_played
    # Yields the positions of a seed's game that may be puzzles. Without it, every turn of self-play
    # is tried.
    puzzle_moments: Callable[[int], Iterator[Game]] | None = None
    # How easy a puzzle's solution is, from 0 to 1, or None if the puzzle is no good. Without this,
    # the network's prior for the solution counts.
    puzzle_ease: Callable[[Game, str], float | None] | None = None
    # The mover's chance long after each (move, seed), in the search's world of that number. With
    # it, a review plays its doubtful moves out.
    forecast: Callable[[Search, list[tuple[int, int]]], list[float]] | None = None
    # Only a race has it. A player who is all but sure to win one is judged by turns, not points.
    round_of: Callable[[State], int] | None = None
    # Without it, the game has no best-move puzzles.
    prospector: Prospector | None = None
    # Makes a follower from a game's start and a seat. Only a game whose secrets a companion cannot
    # enter needs one.
    follower: Callable[[Game, int], Follower] | None = None
    # Without it, the companion takes no typed entries.
    scribe: Scribe | None = None
    # Deals a draft exercise from the game's start and a seed.
    draft: Callable[[Game, int], Draft] | None = None
