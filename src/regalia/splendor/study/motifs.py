"""The theme under which a best-move puzzle is listed."""

from regalia.parts.reasons import Reason

_BY_IDEA = {"denial": "blocking", "threats": "blocking", "nobles": "nobles"}
_BY_VERB = {"take": "gems", "reserve": "reserving", "buy": "buying"}


def motif(solution: str, why: Reason) -> str:
    return _BY_IDEA.get(why.get("theme", ""), _BY_VERB[solution.split()[0]])
