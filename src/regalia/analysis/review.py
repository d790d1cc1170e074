"""Goes through a game, and tells what its choices did apart from what its deals did."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from regalia.analysis.chances import Moment, evaluate
from regalia.analysis.judgement import MISTAKE, Verdict, judge
from regalia.analysis.orders import in_one_order
from regalia.analysis.schemas import Judgement, PlayedBy, Report, ReviewEntry, SeatTotals
from regalia.analysis.summary import summaries
from regalia.analysis.timeline import Decision, decisions, game_at
from regalia.bots.games import toolkit_for
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import Game, true_state
from regalia.core.knowledge import has_secrets
from regalia.search.toolkit import Toolkit

# The chances of so many frames are worked out together.
_FRAMES_A_BATCH = 6
# It is given a position, the move made there, and all the moves of that turn.
Judge = Callable[[Game, str, set[str]], Verdict]


def _rounded(shares: list[float]) -> list[float]:
    return [round(share, 4) for share in shares]


def _judged(moment: Game, shown: Game, decision: Decision, made: set[str], by: Judge) -> Judgement:
    """Judges one decision in the position `moment`. The replay has it in the position `shown`."""
    assert decision.move is not None
    assert decision.seat is not None
    verdict = by(moment, decision.move, made)
    is_same = moment.position_hash() == shown.position_hash()
    # A better move and its line must be playable on the table that is shown.
    if not is_same and verdict.best not in (decision.move, *shown.legal_moves()):
        verdict = by(shown, decision.move, made)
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
    if verdict.setback:
        judged["setback"] = verdict.setback
    if verdict.is_provisional:
        judged["is_provisional"] = True
    return judged


def _judgements(
    game: Game, played: list[Decision], first: int, viewer: int | None, by: Judge
) -> Iterator[Judgement]:
    """Yields a judgement for each decision from `first` on.

    A seat's decisions in a row are judged together.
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
                yield {} if is_secret else _judged(moments[at], replayed, decision, made, by)
            for move in decision.moves:
                replayed.play(move)


def _chances(
    game: Game, played: list[Decision], first: int, viewer: int | None, toolkit: Toolkit
) -> Iterator[tuple[list[float], list[float]]]:
    """For each frame from `first` on, the seats' chances before its deals and after them."""
    replayed = game_at(game, first - 1) if first else game.rewound()
    evaluator = toolkit.evaluator(true_state(game), None)
    for start in range(first, len(played), _FRAMES_A_BATCH):
        frames: list[list[Moment]] = []
        for decision in played[start : start + _FRAMES_A_BATCH]:
            if decision.move:
                replayed.play(decision.move)
            frames.append([Moment(replayed, evaluator, 1, viewer)])
            for deal in decision.deals:
                replayed.play(deal)
            if decision.deals:
                frames[-1].append(Moment(replayed, evaluator, 1, viewer))
        evaluate([moment for moments in frames for moment in moments], evaluator)
        for moments in frames:
            shares = [moment.chances(toolkit) for moment in moments]
            yield shares[0], shares[-1]


def entries(
    game: Game, first: int = 0, viewer: int | None = None, is_quick: bool = False
) -> Iterator[ReviewEntry]:
    """One for each frame from `first` on. Frame 0 is the set-up, which has only luck.

    For a viewer, the chances are as that seat could tell, and a rival with secrets is not judged.
    A quick review plays nothing out, and marks the entries that this could change as provisional.
    """
    played = decisions(game)
    # One evaluator serves the whole review, since it may remember answers that later frames need.
    evaluator = toolkit_for(game.name).evaluator(true_state(game), None)
    toolkit = replace(toolkit_for(game.name), evaluator=lambda state, path: evaluator)
    by = partial(judge, toolkit=toolkit, is_quick=is_quick)
    judgements = _judgements(game, played, first, viewer, by)
    chances = _chances(game, played, first, viewer, toolkit)
    for frame, (expected, dealt) in enumerate(chances, first):
        judged: Judgement = next(judgements) if played[frame].move else {}
        luck = [got - due for got, due in zip(dealt, expected, strict=True)]
        yield {"frame": frame, **judged, "chances": _rounded(dealt), "luck": _rounded(luck)}


def refined(game: Game, frame: int, viewer: int | None) -> ReviewEntry:
    """The final entry in place of a provisional one."""
    Field(frame, "frame", BadOption).number(0, len(decisions(game)) - 1)
    return next(entries(game, frame, viewer))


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


def report(reviewed: list[ReviewEntry], players: int, viewer: int | None = None) -> Report:
    return {
        "start": reviewed[0],
        "moves": reviewed[1:],
        "seats": [totals(reviewed, seat) for seat in range(players)],
        "summaries": summaries(reviewed, viewer),
    }
