"""A game's result, and the lines in which a record gives it."""

import re
from collections.abc import Sequence
from typing import Literal, Protocol, cast, get_args

from typing_extensions import TypedDict

from regalia.core.errors import BadRecord, quoted
from regalia.core.fields import Field
from regalia.core.record import Record, blaming
from regalia.core.text import words

Forfeit = Literal["help", "time", "absence", "resigned", "stand-in"]
Reason = Literal["finished", "resigned", "forfeit"]

_MOST_POINTS = 10**6


class Result(TypedDict):
    """Who won. A seat that forfeits places behind the others, whatever its score."""

    winners: list[int]
    scores: list[int]
    places: list[int]
    forfeits: list[Forfeit | None]
    reason: Reason


class Board(Protocol):
    """The part of `Game` that gives the current scores and places."""

    @property
    def is_over(self) -> bool: ...
    @property
    def scores(self) -> list[int]: ...
    @property
    def places(self) -> list[int]: ...


def ranked(keys: Sequence[tuple[int, ...]]) -> list[int]:
    """Places from 1, the lowest key first. Equal keys share a place."""
    return [1 + sum(other < key for other in keys) for key in keys]


def win_shares(winners: list[int], players: int) -> list[float]:
    """Each seat's share of the win. Those who tie share it equally."""
    return [(seat in winners) / len(winners) for seat in range(players)]


def make_result(
    scores: list[int], places: list[int], forfeits: list[Forfeit | None], reason: Reason
) -> Result:
    winners = [seat for seat, place in enumerate(places) if place == 1]
    return {
        "winners": winners,
        "scores": scores,
        "places": places,
        "forfeits": forfeits,
        "reason": reason,
    }


def result_on_board(board: Board, forfeits: list[Forfeit | None] | None = None) -> Result | None:
    """The places as the game stands, with those who forfeit last. None if it is undecided."""
    forfeits = forfeits or [None] * len(board.places)
    if not board.is_over and not any(forfeits):
        return None
    places = ranked(list(zip(map(bool, forfeits), board.places, strict=True)))
    return make_result(board.scores, places, forfeits, "finished" if board.is_over else "resigned")


def result_lines(result: Result | None, board: Board, stopped: str | None) -> dict[str, str]:
    """The closing lines that a record needs in order to read back with this result."""
    if result is None:
        return {}
    if not board.is_over and result == result_on_board(board, _forfeits_told(stopped, board)):
        return {}
    lines = _stated(result)
    if not any(result["forfeits"]):
        return {key: lines[key] for key in ("scores", "winners")}
    return lines | {f"forfeit {seat}": why for seat, why in enumerate(result["forfeits"]) if why}


def _stated(result: Result) -> dict[str, str]:
    return {
        "scores": _listed(result["scores"]),
        "winners": _listed(result["winners"]),
        "places": _listed(result["places"]),
        "ending": result["reason"],
    }


def _listed(numbers: list[int]) -> str:
    return " ".join(map(str, numbers))


def read_result(record: Record, board: Board) -> Result | None:
    """The result of a record whose moves are on `board`. Each line that states it is checked."""
    if not record.forfeits:
        _check_lines(record, result_on_board(board), "the moves")
        stopped = record.facts.get("stopped")
        return result_on_board(board, _forfeits_told(stopped.text if stopped else None, board))
    result = _result_with_forfeits(record, board)
    _check_lines(record, result, "the forfeits and places")
    return result


def _forfeits_told(stopped: str | None, board: Board) -> list[Forfeit | None]:
    """Reads forfeits from a `stopped:` line such as "resigned by seat 1"."""
    told = re.search(r"(resigned|forfeited) by seat ([\d ]+)", " ".join(words(stopped or "")))
    if told is None:
        return []
    why: Forfeit = "resigned" if told[1] == "resigned" else "stand-in"
    return [why if str(seat) in words(told[2]) else None for seat in range(len(board.places))]


def _result_with_forfeits(record: Record, board: Board) -> Result:
    """Reads a result that has forfeits.

    It trusts the record's scores, since a forfeit may have fixed them before the last move.
    """
    players = len(board.places)
    forfeits: list[Forfeit | None] = [None] * players
    for seat, line in record.forfeits.items():
        with blaming(line):
            Field(seat, "the seat", BadRecord).number(0, players - 1)
            why = Field(line.text, "a forfeit", BadRecord).name(get_args(Forfeit))
            forfeits[seat] = cast(Forfeit, why)
    usual = result_on_board(board, forfeits)
    assert usual is not None
    scores = _numbers(record, "scores", 0, _MOST_POINTS, usual["scores"])
    places = _numbers(record, "places", 1, players, usual["places"])
    by_forfeit = ranked([(bool(why), place) for why, place in zip(forfeits, places, strict=True)])
    if places != by_forfeit:
        message = f"places count from 1 with forfeits last, which gives {_listed(by_forfeit)}"
        raise BadRecord("bad-record", message).at_line(record.facts["places"].number)
    reason = usual["reason"]
    if ending := record.facts.get("ending"):
        with blaming(ending):
            reason = cast(Reason, Field(ending.text, "ending", BadRecord).name(get_args(Reason)))
    return make_result(scores, places, forfeits, reason)


def _numbers(record: Record, key: str, least: int, most: int, usual: list[int]) -> list[int]:
    line = record.facts.get(key)
    if line is None:
        return usual
    with blaming(line):
        given = Field(words(line.text), key, BadRecord).items(len(usual), len(usual))
        return [number.number(least, most) for number in given]


def _check_lines(record: Record, result: Result | None, source: str) -> None:
    for key in ("scores", "winners", "places", "ending"):
        if (line := record.facts.get(key)) is None:
            continue
        if result is None:
            message = f"{quoted(key)} is given, but the moves stop before the game's end"
            raise BadRecord("bad-record", message).at_line(line.number)
        expected = _stated(result)[key]
        if words(line.text) != expected.split():
            message = f"{source} lead to {key} {expected}, not these"
            raise BadRecord("bad-record", message).at_line(line.number)
