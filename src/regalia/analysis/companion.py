"""Follows a game at a real table, from a record of what was entered there."""

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from regalia import factory
from regalia.analysis.companion_file import head_of
from regalia.analysis.games import analyst_for
from regalia.analysis.given import moves_of, open_record, open_start
from regalia.analysis.judgement import advise, judge
from regalia.analysis.schemas import FollowedTable, GivenRecord, OwnMistake
from regalia.analysis.timeline import played_since
from regalia.core.errors import BadOption, BadRecord, RegaliaError
from regalia.core.fields import read_seat
from regalia.core.knowledge import mover_of
from regalia.core.record import Line, read_record
from regalia.core.state import CHANCE
from regalia.parts.following import Follower
from regalia.schemas import GameEvent, aids_of, events_of, view_of

_ORDERED_TOGETHER = 6


def follow_record(record: GivenRecord, seat: int, wants_advice: bool) -> FollowedTable:
    """Describes the table at the record's end.

    It shows the view of the seat to move, so that their move can be entered.
    """
    game = open_record(record)
    mover, seat = game.to_move, read_seat(seat, game.players)
    viewer = seat if mover is None or mover == CHANCE else mover
    return {
        "to_move": mover,
        "legal_moves": game.legal_moves(),
        "view": view_of(game, viewer),
        "aids": aids_of(game, viewer, viewer == mover),
        "events": events_of(game, seat),
        "advice": advise(game) if wants_advice else None,
        "question": None,
        "movers": [played["seat"] for played in played_since(game, 0)],
        "places": game.places,
    }


def _follower(record: GivenRecord, seat: int) -> Follower:
    if isinstance(record, str):
        return first_follower(head_of(record), seat).follow(read_record(record).moves)
    start = first_follower(open_start(record["start"]).record(), seat)
    entries = [Line(*entry) for entry in enumerate(moves_of(record), 1)]
    try:
        return start.follow(entries)
    except RegaliaError as error:
        error.details["index"] = error.details.pop("line") - 1
        raise


@lru_cache(maxsize=32)
def first_follower(head: str, seat: int) -> Follower:
    """The follower before the first entry. Later ones are cached by it."""
    start = factory.from_record(head, chance="manual")
    make_follower = analyst_for(start.name).follower
    if make_follower is None:
        raise BadRecord("bad-record", f"{start.name} is not followed from what one seat observes")
    return make_follower(start, read_seat(seat, start.players))


def follow_observed(record: GivenRecord, seat: int, wants_advice: bool) -> FollowedTable:
    """Describes the table from entries that hold only what `seat` saw.

    It always shows that seat's view, and asks for anything else that it needs.
    """
    follower = _follower(record, seat)
    game = follower.game
    may_move = game.to_move == seat and not follower.question
    if wants_advice and not may_move:
        mover_of(game)
        raise BadOption("bad-value", "advice is only for the seat's own move", field="advise")
    return {
        "to_move": game.to_move,
        "legal_moves": game.legal_moves() if may_move else [],
        "view": view_of(game, seat),
        "aids": aids_of(game, seat, may_move),
        "events": cast(list[GameEvent], follower.events),
        "advice": advise(game) if wants_advice else None,
        "question": follower.question,
        "movers": follower.movers,
        "places": game.places,
    }


def review_observed(
    record: GivenRecord, seat: int, first: int
) -> tuple[Iterator[OwnMistake | None], int]:
    """Reviews the seat's decisions from `first` on.

    Returns an iterator with a mistake or None for each, and the number of decisions.
    """
    decisions = _follower(record, seat).decisions

    def judged(at: int) -> OwnMistake | None:
        line, game, move = decisions[at]
        also_played = [later for _, _, later in decisions[at : at + _ORDERED_TOGETHER]]
        verdict = judge(game, move, also_played, is_quick=True)
        if not verdict.critique:
            return None
        return {
            "round": game.view(seat)["round"],
            "line": line,
            "move": move,
            "best": verdict.best,
            "loss": verdict.loss,
            "why": verdict.critique["why"],
        }

    return map(judged, range(first, len(decisions))), len(decisions)
