"""Plays a match. Each deal is played once in each rotation of the seats."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import regalia
from regalia.arena.entrant import Entrant
from regalia.arena.outsider import Forfeit, Outsider
from regalia.arena.statistics import elo, interval, win_shares
from regalia.core.game import declare
from regalia.core.result import result_on_board
from regalia.core.seeds import seed_from
from regalia.parallel.pool import Pool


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
    forfeits: list[str | None]
    record: str | None


@cache
def _outsider(entrant: Entrant, index: int) -> Outsider:
    return Outsider(entrant.command, entrant.seconds)


def play_game(match: Match, number: int) -> Outcome:
    """`greedy` plays on for a bot that forfeits, and that seat places behind those that do not."""
    players = len(match.entrants)
    deal, rotation = divmod(number, players)
    game = regalia.new(match.game, players, seed_from(match.seed, deal), **match.options)
    order = [(seat + rotation) % players for seat in range(players)]
    seated = [match.entrants[index] for index in order]
    bots = [own.make(seed_from(match.seed, number, seat)) for seat, own in enumerate(seated)]
    forfeits: dict[int, str] = {}
    told = [0] * players
    while (seat := game.to_move) is not None:
        move = None
        if seated[seat].command and seat not in forfeits:
            since, told[seat] = told[seat], len(game.history)
            seed = seed_from(match.seed, number, told[seat], "outsider") % 2**31
            try:
                move = _outsider(seated[seat], order[seat]).choose(game, since, seed)
            except Forfeit as forfeit:
                forfeits[seat] = str(forfeit)
        game.play(move or bots[seat].choose(game))
    result = result_on_board(
        game, ["stand-in" if at in forfeits else None for at in range(players)]
    )
    assert result is not None
    shares, seats = (
        win_shares(result["winners"], players),
        [order.index(index) for index in range(players)],
    )
    names = [own.label[:100] for own in seated]
    return Outcome(
        number,
        [shares[seat] for seat in seats],
        [result["scores"][seat] for seat in seats],
        [forfeits.get(seat) for seat in seats],
        declare(game, result).record(names) if match.keep_records else None,
    )


def play_match(match: Match, pool: Pool) -> Iterator[Outcome]:
    """Yields the games as they end."""
    return (outcome for _, outcome in pool.map(partial(play_game, match), range(match.games)))


def standings(match: Match, outcomes: list[Outcome]) -> list[dict[str, Any]]:
    """A rating is in Elo above the average of the other entrants."""
    rows, games, players = [], len(outcomes), len(match.entrants)
    for index, entrant in enumerate(match.entrants):
        wins = sum(outcome.shares[index] for outcome in outcomes)
        ends = interval(wins, games)
        reasons = [own.forfeits[index] for own in outcomes if own.forfeits[index]]
        rows.append(
            {
                "bot": entrant.label,
                "wins": round(wins, 6),
                "share": round(wins / games, 6),
                "interval": [round(end, 6) for end in ends],
                "rating": elo(wins / games, players),
                "rating_interval": [elo(end, players) for end in ends],
                "mean_score": sum(outcome.scores[index] for outcome in outcomes) / games,
                "forfeits": len(reasons),
                "forfeit_reasons": list(dict.fromkeys(reasons))[:5],
            }
        )
    return rows
