"""The theme under which a best-move puzzle is listed."""

from regalia.parts.reasons import Reason

_BY_IDEA = {"denial": "stopping", "threats": "stopping", "safety": "safety"}
_WINNING = ("wins-game", "finishes", "finishes-at-once")


def motif(solution: str, why: Reason) -> str:
    if not solution.startswith("pick"):
        return "turn"
    return "finishing" if why["code"] in _WINNING else _BY_IDEA.get(why.get("theme", ""), "draft")
