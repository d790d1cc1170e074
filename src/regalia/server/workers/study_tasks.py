"""The slow parts of studying a game. They run in a worker, and take and give plain data."""

import secrets
from collections.abc import Iterator
from time import monotonic
from typing import NamedTuple, TypeVar

import orjson

import regalia
from regalia import registry
from regalia.analysis import judgement, lessons, review, timeline
from regalia.analysis.schemas import Advice
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import referee_of
from regalia.core.rng import rng_from
from regalia.schemas import View, aids_of, events_of, options_of, view_of
from regalia.server.schemas.answers import FollowedTable, Lesson, ReviewPart, StudyFacts
from regalia.server.schemas.tables import AskedOptions
from regalia.server.table.entries import Opening
from regalia.server.table.waiting import opening_of

T = TypeVar("T")

_SECONDS_A_PART = 1.0


class Continuation(NamedTuple):
    game: str
    players: int
    options: AskedOptions
    start: Opening


def _open(record: str | bytes) -> regalia.Game:
    return regalia.from_record(record, chance="manual")


def tidy(record: bytes) -> str:
    return _open(record).record()


def _read_seat(seat: object, game: regalia.Game) -> int:
    return Field(seat, "seat", BadOption).number(0, game.players - 1)


def frames(record: str, seat: str | None, first: int) -> tuple[StudyFacts, list[bytes], int]:
    """A game's facts, about a second's worth of its frames as JSON, and how many it has in all."""
    game = _open(record)
    viewer = seat if seat in (None, timeline.EVERYTHING) else _read_seat(seat, game)
    part = [orjson.dumps(frame) for frame in _for_a_second(timeline.frames(game, viewer, first))]
    facts: StudyFacts = {
        "game": game.name,
        "options": options_of(game),
        "names": game.names,
        "is_over": game.is_over,
        "scores": game.scores,
        "winners": game.winners,
        "places": game.places,
    }
    return facts, part, len(timeline.decisions(game))


def _for_a_second(items: Iterator[T]) -> Iterator[T]:
    """Long work is done in parts, so that others get a turn."""
    deadline = None
    for item in items:
        yield item
        deadline = deadline or monotonic() + _SECONDS_A_PART
        if monotonic() > deadline:
            return


def review_part(record: str, first: int) -> ReviewPart:
    game = _open(record)
    total = len(timeline.decisions(game))
    entries = review.review(game, Field(first, "first", BadOption).number(0, total - 1))
    return {"entries": list(_for_a_second(entries)), "total": total}


def opening(record: str, frame: int) -> Continuation:
    """What a table needs to play on from a frame, with any unknown card drawn."""
    game = timeline.game_at(_open(record), frame)
    if game.is_over:
        raise regalia.IllegalMove("game-over", "the game is over")
    whole = referee_of(game)
    whole.state.fill_unknowns(rng_from(None))
    if whole.state.fingerprint() != game.position_hash():
        game = regalia.from_position(registry.find(game.name).position(whole))
    game = game.copy(seed=secrets.randbits(256), chance="auto")
    return Continuation(game.name, game.players, game.options, opening_of(game))


def lesson(name: str) -> Lesson:
    return {"frames": lessons.frames(name)}


def hint(view: View) -> Advice:
    return judgement.advise(regalia.from_view(view))


def follow(record: str, seat: int, wants_advice: bool) -> FollowedTable:
    """A real table from its record. The view is the mover's, so that their move can be entered."""
    game = _open(record)
    mover = game.to_move
    viewer = _read_seat(seat, game) if mover in (None, regalia.CHANCE) else mover
    return {
        "to_move": mover,
        "legal_moves": game.legal_moves(),
        "view": view_of(game, viewer),
        "aids": aids_of(game, viewer, viewer == mover),
        "events": events_of(game, seat),
        "advice": judgement.advise(game) if wants_advice else None,
    }
