"""The chapters of Splendor's strategy guide, and the bot that puts them to the test."""

from regalia.core.rng import mix
from regalia.core.state import CHANCE, State
from regalia.parts.strategy import FREE, Chapter, Claim, StrategyGuide, Trend
from regalia.search.playouts import EvaluatorPolicy, Playout
from regalia.splendor.bots.toolkit import TOOLKIT
from regalia.splendor.study.strategy.habits import HABITS

_SIZES = (2, 3, 4)


def _beats(habit: str, *others: str, at: tuple[int, ...] = _SIZES) -> tuple[Claim, ...]:
    return tuple(Claim(habit, "better", other, at) for other in others)


_CHAPTERS = (
    Chapter(
        "opening",
        ("first-reserve", "first-gems", "late-reserves", "three-reserves"),
        _beats("first-reserve", "three-reserves", "late-reserves"),
    ),
    Chapter("patience", (FREE, "buy-at-once"), _beats(FREE, "buy-at-once")),
    Chapter(
        "colours",
        ("market-colours", "noble-colours", "off-market-colours"),
        _beats("market-colours", "off-market-colours"),
    ),
    Chapter(
        "reserving",
        (FREE, "no-blind", "one-reserve", "only-blind", "no-reserves"),
        _beats(FREE, "no-reserves", "one-reserve") + _beats("no-blind", "only-blind"),
    ),
    Chapter(
        "engine",
        (FREE, "six-cheap", "three-cheap", "engine"),
        _beats("six-cheap", "engine") + _beats("three-cheap", "engine"),
    ),
    Chapter(
        "bargains",
        (FREE, "no-overpriced", "no-bargains"),
        _beats("no-overpriced", "no-bargains") + _beats(FREE, "no-overpriced"),
    ),
    Chapter(
        "nobles",
        (FREE, "near-noble", "snub-noble", "chase-noble"),
        _beats("near-noble", "chase-noble") + _beats(FREE, "near-noble", "snub-noble", at=(2, 3)),
    ),
    Chapter(
        "blocking", (FREE, "never-block", "always-block"), _beats("never-block", "always-block")
    ),
    Chapter(
        "endgame",
        (FREE, "late-points", "late-grab", "late-engine"),
        _beats("late-points", "late-engine", "late-grab"),
    ),
    Chapter(
        "duel",
        (FREE, "spare-winner", "no-blind", "three-cheap"),
        (
            *_beats(FREE, "spare-winner", "no-blind", "three-cheap", at=(2,)),
            Claim(FREE, "close", "no-blind", (3, 4)),
        ),
    ),
    Chapter(
        "crowd",
        (FREE, "three-cheap", "chase-noble", "no-top-row"),
        _beats("three-cheap", "no-top-row", "chase-noble"),
        (Trend("no-top-row", 3, 2), Trend("no-top-row", 4, 2)),
    ),
)


def _playout(start: State, seed: int) -> Playout:
    """Each deck has random numbers of its own, so its order does not depend on the play."""
    drawn: dict[int, int] = {}

    def seed_the_deal(playout: Playout) -> bool:
        if start.actor() == CHANCE:
            deck = start.chance_stream()
            drawn[deck] = drawn.get(deck, 0) + 1
            playout.deals.state = mix(mix(seed, deck), drawn[deck])
        return False

    playout = Playout(start, seed)
    playout.until = seed_the_deal
    return playout


GUIDE = StrategyGuide(
    _CHAPTERS,
    HABITS,
    _playout,
    lambda start: EvaluatorPolicy(TOOLKIT.evaluator(start, None)),
    temperature=0.2,
    players=(2, 3, 4),
    games=900,
)
