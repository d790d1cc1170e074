"""Goes through a game, and tells what its choices did apart from what its deals did."""

from collections.abc import Iterator
from itertools import groupby

from regalia.analysis.judgement import Verdict, chances, judge
from regalia.analysis.orders import in_one_order
from regalia.analysis.schemas import Judgement, ReviewEntry, SeatTotals
from regalia.analysis.timeline import Decision, decisions, game_at
from regalia.core.game import Game

# A move that gives up this much winning chance is flagged.
MISTAKE = 0.1


def _rounded(shares: list[float]) -> list[float]:
    return [round(share, 4) for share in shares]


def _verdicts(game: Game, played: list[Decision], first: int) -> Iterator[Verdict]:
    """For each decision from `first` on. A seat's decisions in a row are judged together."""
    replayed = game_at(game, 0)
    for _, grouped in groupby(enumerate(played[1:], 1), lambda pair: pair[1].seat):
        frames, turn = zip(*grouped, strict=True)
        moments = in_one_order(replayed, list(turn)) if frames[-1] >= first else []
        made = {own.move for own in turn if own.move}
        for at, decision in enumerate(turn):
            if frames[at] >= first:
                verdict = judge(moments[at], decision.move, also_played=made)
                can_be_shown = verdict.best in (decision.move, *replayed.legal_moves())
                yield verdict if can_be_shown else judge(replayed, decision.move, also_played=made)
            for move in decision.moves:
                replayed.play(move)


def review(game: Game, first: int = 0) -> Iterator[ReviewEntry]:
    """An entry for each frame from `first` on. Frame 0 is the set-up, which has only luck."""
    played = decisions(game)
    verdicts = _verdicts(game, played, first)
    replayed = game_at(game, first - 1) if first else game.rewound()
    for frame, decision in enumerate(played[first:], first):
        judged: Judgement = {}
        if decision.move and decision.seat is not None:
            verdict = next(verdicts)
            judged = {
                "seat": decision.seat,
                "move": decision.move,
                "best": verdict.best,
                "loss": verdict.loss,
                "is_mistake": verdict.loss >= MISTAKE,
                "reason": verdict.reason,
            }
            replayed.play(decision.move)
        expected = dealt = chances(replayed)
        for deal in decision.deals:
            replayed.play(deal)
        if decision.deals:
            dealt = chances(replayed)
        luck = [got - due for got, due in zip(dealt, expected, strict=True)]
        yield {"frame": frame, **judged, "chances": _rounded(dealt), "luck": _rounded(luck)}


def totals(entries: list[ReviewEntry], players: int) -> list[SeatTotals]:
    """For each seat, the winning chance that its deals gave it and that its choices lost."""
    return [
        {
            "luck": round(sum(entry["luck"][seat] for entry in entries), 4),
            "loss": round(sum(own["loss"] for own in entries if own.get("seat") == seat), 4),
            "mistakes": sum(own["is_mistake"] for own in entries if own.get("seat") == seat),
        }
        for seat in range(players)
    ]
