"""Checks a reason's claim against its lines, with none of the code that made the claim.

The lines are replayed through the public `Game`. Each check reads its claim's English words.
"""

from bench.claims import citadels, duel, splendor

_GAMES = {"splendor": splendor, "splendor-duel": duel, "citadels": citadels}


def replayed(lines: dict, about: str) -> tuple:
    """The line that a claim is about, and the other one."""
    replay = _GAMES[lines["start"]["game"]].Replay
    sides = ("played", "best") if about == "played" else ("best", "played")
    return tuple(replay(lines["start"], lines["seat"], lines[side]) for side in sides)


def holds(why: dict, own, other) -> bool:
    return bool(_GAMES[own.game.name].CHECKS[why["code"]](own, other, **why["details"]))
