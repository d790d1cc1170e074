"""Goes through a game, and tells what its choices did apart from what its deals did."""

from collections.abc import Iterator
from itertools import groupby

from regalia.analysis.chances import chances
from regalia.analysis.judgement import judge
from regalia.analysis.orders import in_one_order
from regalia.analysis.schemas import Judgement, PlayedBy, Report, ReviewEntry, SeatTotals
from regalia.analysis.timeline import Decision, decisions, game_at
from regalia.core.game import Game
from regalia.core.knowledge import has_secrets

# A move that gives up this much winning chance is flagged.
MISTAKE = 0.1


def _rounded(shares: list[float]) -> list[float]:
    return [round(share, 4) for share in shares]


def _judged(moment: Game, shown: Game, decision: Decision, made: set[str]) -> Judgement:
    """Judges one decision in the position `moment`. The replay has it in the position `shown`."""
    assert decision.move is not None
    assert decision.seat is not None
    verdict = judge(moment, decision.move, made)
    is_same = moment.position_hash() == shown.position_hash()
    # A better move and its line must be playable on the table that is shown.
    if not is_same and verdict.best not in (decision.move, *shown.legal_moves()):
        verdict = judge(shown, decision.move, made)
    judged: Judgement = {
        "seat": decision.seat,
        "move": decision.move,
        "best": verdict.best,
        "loss": verdict.loss,
        "is_mistake": verdict.loss >= MISTAKE,
        "reason": verdict.reason,
    }
    if verdict.critique:
        judged["critique"] = verdict.critique
    return judged


def _judgements(
    game: Game, played: list[Decision], first: int, viewer: int | None
) -> Iterator[Judgement]:
    """Yields a judgement for each decision.

    For each decision from `first` on. A seat's decisions in a row are judged together.
    """
    replayed = game_at(game, 0)
    for seat, grouped in groupby(enumerate(played[1:], 1), lambda pair: pair[1].seat):
        frames, turn = zip(*grouped, strict=True)
        moments = in_one_order(replayed, list(turn)) if frames[-1] >= first else []
        assert seat is not None
        is_secret = viewer not in (None, seat) and any(has_secrets(at, seat) for at in moments)
        made = {decision.move for decision in turn if decision.move}
        for at, decision in enumerate(turn):
            if frames[at] >= first:
                yield {} if is_secret else _judged(moments[at], replayed, decision, made)
            for move in decision.moves:
                replayed.play(move)


def entries(game: Game, first: int = 0, viewer: int | None = None) -> Iterator[ReviewEntry]:
    """One for each frame from `first` on. Frame 0 is the set-up, which has only luck.

    For a viewer, the chances are as that seat could tell, and a rival with secrets is not judged.
    """
    played = decisions(game)
    judgements = _judgements(game, played, first, viewer)
    replayed = game_at(game, first - 1) if first else game.rewound()
    for frame, decision in enumerate(played[first:], first):
        judged: Judgement = {}
        if decision.move:
            judged = next(judgements)
            replayed.play(decision.move)
        expected = dealt = chances(replayed, viewer=viewer)
        for deal in decision.deals:
            replayed.play(deal)
        if decision.deals:
            dealt = chances(replayed, viewer=viewer)
        luck = [got - due for got, due in zip(dealt, expected, strict=True)]
        yield {"frame": frame, **judged, "chances": _rounded(dealt), "luck": _rounded(luck)}


def without_judgements(
    reviewed: list[ReviewEntry], played_by: dict[int, PlayedBy]
) -> list[ReviewEntry]:
    """The frames in `played_by` keep their chances and luck, and count as nobody's moves."""

    def unjudged(entry: ReviewEntry) -> ReviewEntry:
        frame, shares, luck = entry["frame"], entry["chances"], entry["luck"]
        return {"frame": frame, "chances": shares, "luck": luck, "played_by": played_by[frame]}

    return [unjudged(entry) if entry["frame"] in played_by else entry for entry in reviewed]


def totals(reviewed: list[ReviewEntry], seat: int) -> SeatTotals:
    """The winning chance that the seat's deals gave it, and that its choices lost."""
    moves = [entry for entry in reviewed if entry.get("seat") == seat]
    loss = sum(entry["loss"] for entry in moves)
    return {
        "luck": round(sum(entry["luck"][seat] for entry in reviewed), 4),
        "loss": round(loss, 4),
        "mistakes": sum(entry["is_mistake"] for entry in moves),
        "moves": len(moves),
        "loss_per_move": round(loss / max(1, len(moves)), 4),
    }


def report(reviewed: list[ReviewEntry], players: int) -> Report:
    seats = [totals(reviewed, seat) for seat in range(players)]
    return {"start": reviewed[0], "moves": reviewed[1:], "seats": seats}
