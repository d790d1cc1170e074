"""The theme of a best-move puzzle, and how the round goes differently after the next best move."""

from regalia.citadels.study.contrast import contrast
from regalia.citadels.study.reasons import explain
from regalia.parts.analyst import Motif
from regalia.search.comparing import Search

# A difference is told only if both samples of worlds show it. The second gives its figures.
_WORLDS = (range(48), range(1000, 1200))
# What `explain` says in these cases is a fact. Its other reasons are opinions.
_FACTS = ("pick-income", "build-completes", "build-colour", "build-points", "slows-rival")
_THEMES = {
    "game-lost": "stopping",
    "round-rival": "stopping",
    "game-unwon": "finishing",
    "gets-stopped": "safety",
    "gets-robbed": "safety",
}


def motif(search: Search, best: int, next_best: int) -> Motif:
    solution = search.game.move_text(best)
    plain = explain(search.game, solution)
    first, second = (contrast(search, [next_best], [best], worlds)[0] for worlds in _WORLDS)
    is_steady = first["code"] == second["code"] != "no-one-cause"
    objection = second if is_steady else None
    theme = _THEMES.get(second["code"], "draft") if is_steady else "draft"
    return Motif(
        theme if solution.startswith("pick") else "turn",
        plain if plain["code"] in _FACTS else None,
        objection,
    )
