"""The slow parts of studying a game. They run in a worker, and take and give plain data."""

import gzip
import secrets
from time import monotonic

import orjson

import regalia
from regalia import registry
from regalia.analysis import judgement, lessons, puzzles, review, timeline
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import aids_of
from regalia.core.rng import rng_from
from regalia.core.rules import Json

MAX_FRAMES = 3000
_REVIEW_SECONDS = 1.0


def _open(record: str | bytes) -> regalia.Game:
    game = regalia.from_record(record, chance="manual")
    if len(timeline.decisions(game)) > MAX_FRAMES:
        message = f"a game to study has at most {MAX_FRAMES:,} moves"
        raise regalia.BadRecord("too-large", message, limit=MAX_FRAMES)
    return game


def tidy(record: bytes) -> str:
    return _open(record).record()


def _read_seat(seat: object, game: regalia.Game) -> int:
    return Field(seat, "seat", BadOption).number(0, game.players - 1)


def packed_frames(record: str, seat: str | None) -> bytes:
    game = _open(record)
    viewer = seat if seat in (None, timeline.EVERYTHING) else _read_seat(seat, game)
    facts = {
        key: getattr(game, key)
        for key in ("options", "names", "is_over", "scores", "winners", "places")
    }
    study = {"game": game.name, **facts, "frames": timeline.frames(game, viewer)}
    return gzip.compress(orjson.dumps(study), 3)


def review_part(record: str, first: int) -> Json:
    """About a second's worth, so that results come as they are ready and others get a turn."""
    game, started, entries = _open(record), monotonic(), []
    total = len(timeline.decisions(game))
    for entry in review.review(game, Field(first, "first", BadOption).number(0, total - 1)):
        entries.append(entry)
        if monotonic() - started > _REVIEW_SECONDS:
            break
    return {"entries": entries, "total": total}


def opening(record: str, frame: int) -> Json:
    """What a table needs to play on from a frame, with any unknown card drawn."""
    game = timeline.game_at(_open(record), frame)
    if game.is_over:
        raise regalia.IllegalMove("game-over", "the game is over")
    whole = game._referee.copy()
    whole.state.fill_unknowns(rng_from(None))
    if whole.state.fingerprint() != game.position_hash():
        game = regalia.from_position(registry.find(game.name).position(whole))
    game = game.copy(seed=secrets.randbits(256), chance="auto")
    start = {"record": game.rewound().record(), "moves": game.history}
    return {"game": game.name, "players": game.players, "options": game.options, "start": start}


def lesson(game: str) -> Json:
    return {"frames": lessons.frames(game)}


def hint(view: Json) -> Json:
    return judgement.advise(regalia.from_view(view))


def follow(record: str, seat: int, wants_advice: bool) -> Json:
    """A real table from its record. The view is the mover's, so that their move can be entered."""
    game = _open(record)
    mover = game.to_move
    viewer = _read_seat(seat, game) if mover in (None, regalia.CHANCE) else mover
    return {
        "to_move": mover,
        "legal_moves": game.legal_moves(),
        "view": game.view(viewer),
        "aids": aids_of(game, viewer, viewer == mover),
        "events": game.events(seat),
        "advice": judgement.advise(game) if wants_advice else None,
    }


def attempt(game: str, index: int, moves: list[str]) -> Json:
    return puzzles.attempt(puzzles.shipped(game)[index], moves)
