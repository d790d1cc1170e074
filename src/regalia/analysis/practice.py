"""Asks for a better move than a mistake, and says when to ask again."""

from typing import Literal

from regalia.analysis.judgement import WORTH_TELLING, judge
from regalia.analysis.orders import alternatives
from regalia.analysis.schemas import Retry, ReviewEntry
from regalia.analysis.timeline import frame_of
from regalia.core.game import Game
from regalia.core.knowledge import as_known_to_mover, mover_of

# The days until a mistake is asked again, indexed by how many times in a row it was put right. Past
# the end of this list it is learnt.
_DAYS_TO_WAIT = (1, 3, 8, 21)


def days_until_due(streak: int) -> int | None:
    return _DAYS_TO_WAIT[streak] if streak < len(_DAYS_TO_WAIT) else None


def retry(game: Game, mistake: ReviewEntry, moves: list[str]) -> Retry:
    """Judges a new try at a mistake.

    Moves that only put the choice off are played, and the first one that makes it is judged.
    """
    seat, played = mover_of(game), mistake["move"]
    if played not in game.legal_moves():
        game = as_known_to_mover(game, played)
    game = game.copy(seed=mistake["frame"], chance="auto")
    status: Literal["playing", "right", "wrong"] = "playing"
    tried, loss, critique = None, 0.0, None
    for move in map(game.move_text, moves):
        (after := game.copy()).play(move)
        is_open = after.to_move == seat and played in after.legal_moves()
        if is_open and move != mistake["best"] and move not in alternatives(game, played, ()):
            game = after
            continue
        if move == played:
            loss, critique = mistake["loss"], mistake.get("critique")
        elif move != mistake["best"]:
            verdict = judge(game, move)
            loss, critique = verdict.loss, verdict.critique
        is_right = loss < min(WORTH_TELLING, mistake["loss"] / 2)
        status, tried = "right" if is_right else "wrong", move
        break
    return {
        **frame_of(game, seat, status == "playing"),
        "status": status,
        "tried": tried,
        "loss": loss,
        "why": critique["why"] if critique else None,
    }
