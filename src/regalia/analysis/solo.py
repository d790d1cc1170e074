"""Makes a solo challenge: a fixed deal, a target, and the shortest game that a search finds."""

from regalia import registry
from regalia.analysis.schemas import SoloChallenge
from regalia.core.errors import BadOption
from regalia.core.making import new_solo_game


def make_challenge(task: tuple[str, int, int, int]) -> SoloChallenge:
    """The task is a game's name, the challenge's number and target, and the search's width."""
    name, number, target, width = task
    definition = registry.find(name)
    search = definition.par_search()
    if search is None:
        raise BadOption("bad-value", f"{definition.name} has no solo challenges", field="game")
    line, game = search(number, target, width), new_solo_game(definition, number, target, False)
    for move in line:
        game.play(move)
    par = game.view(None)["round"]
    return {"number": number, "target": target, "par": par, "seed": number, "line": line}
