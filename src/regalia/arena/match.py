"""Plays a match on every core. Each deal is played once in each rotation of the seats."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice
from multiprocessing import get_context
from typing import Any

import regalia
from regalia.arena.entrant import Entrant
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


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _seed(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest())


def play_game(match: Match, number: int) -> Outcome:
    players = len(match.entrants)
    deal, rotation = divmod(number, players)
    game = regalia.new(match.game, players, _seed(match.seed, deal), **match.options)
    seated = [match.entrants[(seat + rotation) % players] for seat in range(players)]
    bots = [entrant.make(_seed(match.seed, number, seat)) for seat, entrant in enumerate(seated)]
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


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def play_match(match: Match, workers: int) -> Iterator[Outcome]:
    """Yields the games as they end."""
    numbers = iter(range(match.games))
    if workers == 1:
        yield from (play_game(match, number) for number in numbers)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_interrupts_to_parent)
    running: set[Future[Outcome]] = set()
    try:
        while True:
            more = islice(numbers, 4 * workers - len(running))
            running |= {pool.submit(play_game, match, number) for number in more}
            if not running:
                return
            ended, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in ended)
    finally:
        pool.shutdown(cancel_futures=True)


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
