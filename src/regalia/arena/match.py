"""Plays a match on every core. Each deal is played once in each rotation of the seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import regalia
from regalia.arena.entrant import Entrant
from regalia.arena.pool import Pool, seed_from
from regalia.arena.statistics import interval


@dataclass(frozen=True)
class Match:
    game: str
    entrants: list[Entrant]
    options: dict[str, Any]
    games: int
    seed: int
    keep_records: bool = False


@dataclass(frozen=True)
class Outcome:
    """One game's result. The lists go by entrant, not by seat."""

    number: int
    shares: list[float]
    scores: list[int]
    record: str | None


def play_game(match: Match, number: int) -> Outcome:
    players = len(match.entrants)
    deal, rotation = divmod(number, players)
    game = regalia.new(match.game, players, seed_from(match.seed, deal), **match.options)
    seated = [match.entrants[(seat + rotation) % players] for seat in range(players)]
    bots = [
        entrant.make(seed_from(match.seed, number, seat)) for seat, entrant in enumerate(seated)
    ]
    while (seat := game.to_move) is not None:
        game.play(bots[seat].choose(game))
    seats = [(entrant - rotation) % players for entrant in range(players)]
    winners = game.winners
    return Outcome(
        number,
        [(seat in winners) / len(winners) for seat in seats],
        [game.scores[seat] for seat in seats],
        game.record([entrant.label for entrant in seated]) if match.keep_records else None,
    )


def play_match(match: Match, pool: Pool) -> Iterator[Outcome]:
    """Yields the games as they end."""
    return (outcome for _, outcome in pool.map(partial(play_game, match), range(match.games)))


def standings(match: Match, outcomes: list[Outcome]) -> list[dict[str, Any]]:
    rows = []
    for index, entrant in enumerate(match.entrants):
        wins = sum(outcome.shares[index] for outcome in outcomes)
        rows.append(
            {
                "bot": entrant.label,
                "wins": round(wins, 6),
                "share": round(wins / len(outcomes), 6),
                "interval": [round(end, 6) for end in interval(wins, len(outcomes))],
                "mean_score": sum(outcome.scores[index] for outcome in outcomes) / len(outcomes),
            }
        )
    return rows
