"""The daily deal and the solo challenges: tables whose cards come from a seed that anyone knows.

An ordinary table has no seed. Each of its deals is drawn afresh from the system's generator.
"""

from datetime import UTC, date, datetime, timedelta
from hashlib import blake2b
from typing import NamedTuple

from regalia import registry
from regalia.analysis import shipped
from regalia.bots import levels
from regalia.core.game import Game
from regalia.core.making import new_game, new_solo_game
from regalia.host.refusal import Refusal
from regalia.host.schemas.answers import DailyDeal
from regalia.host.schemas.tables import ChallengeTerms

# A date is today somewhere from this long before its start in UTC, until this long after.
_DAWN, _DUSK = timedelta(hours=14), timedelta(hours=36)
# The day's strongest rival has one of these places on the game's ladder, which count from 0.
_DAILY_LEVELS = range(3, 9)


class FixedDeal(NamedTuple):
    terms: ChallengeTerms
    # With its opening cards dealt.
    game: Game
    # The bots that follow the player round the table, and which of all the seats moves first.
    rivals: list[str]
    first: int


def _since_start_of(day: date, now: int) -> timedelta:
    return datetime.fromtimestamp(now / 1000, UTC) - datetime(
        day.year, day.month, day.day, tzinfo=UTC
    )


def is_current(day: str, now: int) -> bool:
    """Whether it is that date in some time zone."""
    return -_DAWN <= _since_start_of(date.fromisoformat(day), now) < _DUSK


def _read_date(text: str, now: int) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise Refusal("bad-request", field="daily", reason="must be a date such as 2027-01-31")
    if _since_start_of(day, now) < -_DAWN:
        raise Refusal("day-to-come")
    return day


def daily(game: str, day: str, now: int) -> FixedDeal:
    definition = registry.find(game)
    named = f"daily {definition.name} {_read_date(day, now)}".encode()
    seed = int.from_bytes(blake2b(named, digest_size=6).digest(), "little")
    dealt = new_game(definition, definition.daily_players, seed, definition.daily_options, False)
    draw, first = divmod(seed, dealt.players)
    ladder = [*levels.ladder(game)] or ["greedy"]
    top = min(len(ladder) - 1, _DAILY_LEVELS[draw % len(_DAILY_LEVELS)])
    rivals = [ladder[max(0, top - below)] for below in range(dealt.players - 1)]
    return FixedDeal({"kind": "daily", "date": day, "seed": seed}, dealt, rivals, first)


def daily_deal(game: str, day: str, now: int) -> DailyDeal:
    """What a page shows of a day's deal. A club adds its results."""
    deal = daily(game, day, now)
    return {"rivals": deal.rivals, "is_current": is_current(day, now), "results": [], "own": None}


def solo(game: str, number: int) -> FixedDeal:
    definition = registry.find(game)
    found = shipped.solo_challenges(definition.name).get(number)
    if found is None:
        raise Refusal(
            "bad-request", field="solo", reason=f"{definition.name} has no such challenge"
        )
    dealt = new_solo_game(definition, found["seed"], found["target"], deals_by_hand=False)
    terms: ChallengeTerms = {
        "kind": "solo",
        "number": number,
        "target": found["target"],
        "par": found["par"],
        "seed": found["seed"],
    }
    return FixedDeal(terms, dealt, [], 0)
