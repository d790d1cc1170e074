"""How the player of a daily deal or a solo challenge has done, and a day's order of results."""

from regalia.core.game import true_state
from regalia.core.result import ranked
from regalia.host.schemas.answers import DailyResult
from regalia.host.schemas.tables import Challenge, ChallengeOutcome
from regalia.host.table.table import Table

# A solo game that takes at most this many turns over par has two stars.
_TURNS_FOR_TWO_STARS = 3


def stars_for(turns: int, par: int) -> int:
    return 3 if turns <= par else 2 if turns <= par + _TURNS_FOR_TWO_STARS else 1


def own_seat(table: Table) -> int:
    return next(index for index, seat in enumerate(table.seats) if not seat.bot)


def _outcome(table: Table) -> ChallengeOutcome:
    game, seat = table.game, own_seat(table)
    scores = game.scores
    score = scores.pop(seat)
    outcome: ChallengeOutcome = {
        "place": game.places[seat],
        "score": score,
        "rival_score": max(scores, default=0),
        # A game need not count rounds.
        "rounds": game.view(None).get("round", 0),
    }
    progress = [int(true_state(game).progress(each)) for each in range(game.players)]
    lead = progress.pop(seat) - max(progress, default=0)
    if lead != _lead(outcome):
        outcome["lead"] = lead
    return outcome


def _lead(outcome: ChallengeOutcome) -> int:
    return outcome.get("lead", outcome["score"] - outcome["rival_score"])


def describe(table: Table) -> Challenge | None:
    terms = table.challenge
    if terms is None:
        return None
    player = table.seats[own_seat(table)]
    outcome = _outcome(table) if table.has_started and table.game.is_over else None
    shown: Challenge = {
        "kind": terms["kind"],
        "is_helped": table.practice or player.stand_in_moves > 0,
        "outcome": outcome,
    }
    if terms["kind"] == "daily":
        shown["date"] = terms["date"]
        return shown
    # A game also ends when its player can only pass, and at the round limit.
    is_reached = outcome is not None and outcome["score"] >= terms["target"]
    shown["number"], shown["target"], shown["par"] = terms["number"], terms["target"], terms["par"]
    shown["stars"] = stars_for(outcome["rounds"], terms["par"]) if outcome and is_reached else 0
    return shown


def counted_outcome(table: Table) -> ChallengeOutcome | None:
    """The outcome, if it may stand in a club's results: the player finished the game unaided."""
    shown = describe(table)
    return shown["outcome"] if shown and not shown["is_helped"] else None


def in_order(outcomes: dict[str, ChallengeOutcome], names: dict[str, str]) -> list[DailyResult]:
    """By place, then by the lead over the best rival, then by the fewest rounds."""
    keys = [(outcome["place"], -_lead(outcome), outcome["rounds"]) for outcome in outcomes.values()]
    results: list[DailyResult] = [
        {"rank": rank, "player": {"id": player, "name": names.get(player)}, "outcome": outcome}
        for rank, (player, outcome) in zip(ranked(keys), outcomes.items(), strict=True)
    ]
    return sorted(results, key=lambda result: result["rank"])
