"""Lessons: fixed games in which the learner, in seat 0, makes each kind of move once.

A lesson is a record. A line `# tip: NAME` names the text that is shown before the next move.
"""

import re
from functools import cache

from regalia import factory
from regalia.analysis import shipped
from regalia.analysis.schemas import LessonFrame
from regalia.analysis.timeline import decisions
from regalia.schemas import aids_of, events_of, view_of

LEARNER = 0
_TIP_OR_MOVE = re.compile(r"^(?:# tip: (\S+)|\d+: )", re.MULTILINE)


def _tips(record: str) -> list[list[str]]:
    """The tips before each player's move, and last those at the end."""
    tips: list[list[str]] = [[]]
    for tip in _TIP_OR_MOVE.findall(record):
        if tip:
            tips[-1].append(tip)
        else:
            tips.append([])
    return tips


@cache
def frames(name: str) -> list[LessonFrame]:
    """The table as the learner sees it before each decision, and the learner's move there."""
    record = shipped.lesson(name)
    whole = factory.from_record(record, chance="manual")
    game, played = whole.rewound(), decisions(whole)
    shown: list[LessonFrame] = []
    following = [*(decision.move for decision in played[1:]), None]
    for decision, next_move, tips in zip(played, following, _tips(record), strict=True):
        step = len(game.history)
        for move in filter(None, [decision.move, *decision.deals]):
            game.play(move)
        may_move = game.to_move == LEARNER
        shown.append(
            {
                "view": view_of(game, LEARNER),
                "aids": aids_of(game, LEARNER, may_move),
                "events": events_of(game, LEARNER, step),
                "legal_moves": game.legal_moves() if may_move else [],
                "move": next_move if may_move else None,
                "tips": tips,
                "places": game.places,
            }
        )
    return shown
