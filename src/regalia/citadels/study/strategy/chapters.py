"""The chapters of Citadels' strategy guide, and the bot that puts them to the test."""

from typing import cast

from regalia.citadels.bots.playouts import LearnedPolicy, RoundPlayout
from regalia.citadels.bots.running import shipped
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study.strategy.habits import CAST, HABITS
from regalia.core.state import State
from regalia.parts.strategy import FREE, Chapter, Claim, StrategyGuide, Trend
from regalia.search.playouts import Playout

_NO_LAST_ROUND = 10**6
_SIZES = (2, 4, 6)


def _beats(habit: str, *others: str, at: tuple[int, ...] = _SIZES) -> tuple[Claim, ...]:
    return tuple(Claim(habit, "better", other, at) for other in others)


def _matches_free(habit: str, at: tuple[int, ...]) -> tuple[Claim, ...]:
    return (Claim(habit, "close", FREE, at),)


_CHAPTERS = (
    Chapter(
        "favourites",
        (FREE, *(f"take-{name}" for name in CAST[1:])),
        _beats(FREE, "take-merchant", *(f"take-{name}" for name in CAST[1:] if name != "merchant")),
    ),
    Chapter(
        "size",
        (FREE, "take-assassin", "take-merchant"),
        _beats("take-assassin", "take-merchant", at=(2,))
        + _beats("take-merchant", "take-assassin", at=(4, 6))
        + _matches_free("take-assassin", (2,)),
        (Trend("take-assassin", 4, 2), Trend("take-assassin", 6, 2)),
    ),
    Chapter(
        "seat",
        ("no-king-early", "king-early", "king-late", "no-king-late"),
        _beats("no-king-early", "king-early") + _beats("king-late", "king-early"),
    ),
    Chapter(
        "income",
        (FREE, "never-best-paid", "best-paid"),
        _beats(FREE, "best-paid")
        + _beats(FREE, "never-best-paid", at=(4, 6))
        + _matches_free("never-best-paid", (2,)),
    ),
    Chapter(
        "killing",
        (FREE, *(name for name in HABITS if name.startswith("kill-"))),
        _beats(FREE, "kill-any", at=(2,))
        + _beats("kill-thief", "kill-king", at=(2,))
        + _matches_free("kill-obvious", (4, 6)),
    ),
    Chapter(
        "robbing",
        (FREE, *(name for name in HABITS if name.startswith("rob-"))),
        _beats(FREE, "rob-any", at=(2, 6))
        + _beats(FREE, "rob-merchant", at=(2, 6))
        + _matches_free("rob-obvious", (4, 6)),
    ),
    Chapter(
        "gathering",
        (FREE, "draw-when-empty", "never-draw", "draw-below-three"),
        _beats("draw-when-empty", "draw-below-three", "never-draw"),
    ),
    Chapter(
        "building",
        ("build-dearest", "build-cheapest", "save-up"),
        _beats("build-dearest", "save-up")
        + _beats("build-dearest", "build-cheapest", at=(2, 6))
        + _matches_free("build-dearest", _SIZES),
    ),
    Chapter(
        "destroying",
        ("always-destroy", "destroy-free", "never-destroy"),
        _beats("always-destroy", "never-destroy") + _matches_free("always-destroy", _SIZES),
    ),
    Chapter(
        "finishing",
        ("finish-at-once", "near-safe", "near-unsafe", "finish-ahead"),
        _beats("finish-at-once", "finish-ahead") + _beats("finish-at-once", "near-safe", at=(6,)),
    ),
)


def _playout(start: State, seed: int) -> Playout:
    playout = RoundPlayout(cast(Citadels, start))
    playout.last_round = _NO_LAST_ROUND
    playout.reseed(seed)
    return playout


GUIDE = StrategyGuide(
    _CHAPTERS,
    HABITS,
    _playout,
    lambda start: LearnedPolicy([shipped()]),
    temperature=1.0,
    players=(2, 4, 6),
    games=1200,
)
