"""The worth of a move against the best one, and advice on which to play."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from regalia.analysis.games import analyst_for
from regalia.analysis.orders import alternatives
from regalia.analysis.position import analyse_position
from regalia.analysis.schemas import Advice, Critique
from regalia.bots.games import toolkit_for
from regalia.core.game import Game
from regalia.core.knowledge import as_known_to_mover
from regalia.core.rng import Rng
from regalia.parts.reasons import Reason, general
from regalia.search.comparing import Search
from regalia.search.levels import Proof
from regalia.search.lines import line_after
from regalia.search.ranking import rank, think
from regalia.search.toolkit import Toolkit

# From this loss on, a move is explained, listed and practised.
WORTH_TELLING = 0.05
# If the first search finds a smaller loss than this, the move is not searched further.
_SUSPECT = 0.025
_BORDERLINE = (0.085, 0.2)
# The search values a later win a little less, which is no loss of chances.
_LEAST_LOSS = 0.005
_ADVISED = 3


@dataclass(frozen=True)
class Verdict:
    best: str
    reason: Reason
    # How much of the mover's chance the move played gave up.
    loss: float
    critique: Critique | None = None


def judge(
    game: Game, played: str, also_played: Collection[str] = (), toolkit: Toolkit | None = None
) -> Verdict:
    """Compares the move `played` with the best one, using only what the mover knows."""
    game, analyst = as_known_to_mover(game, played), analyst_for(game.name)
    among = [game.move_number(move) for move in alternatives(game, played, also_played)]
    if len(among) == 1:
        return Verdict(played, analyst.explain(game, played), 0.0)
    made = game.move_number(played)
    search = Search(game, toolkit or toolkit_for(game.name), Rng(1), among)
    proofs = analyst.prove(search, among, math.inf)
    for nodes in analyst.review_nodes:
        best, chance, made_chance = _compare(search, proofs, made, nodes)
        if chance - made_chance < _SUSPECT:
            break
    if _BORDERLINE[0] < chance - made_chance < _BORDERLINE[1]:
        chance, made_chance = _alike(search, proofs, best, made, analyst.visits_to_confirm)
    loss = round(chance - made_chance, 4) if chance - made_chance > _LEAST_LOSS else 0.0
    best = best if loss else made
    critique = None
    if loss >= WORTH_TELLING:
        critique = _criticise(search, proofs, made, best, chance)
    return Verdict(game.move_text(best), _reason(game, best, proofs.get(best)), loss, critique)


def _compare(
    search: Search, proofs: dict[int, Proof], made: int, nodes: int
) -> tuple[int, float, float]:
    """Returns the best move, the mover's chance after it, and their chance after `made`."""
    if proofs.get(made) == "win":
        return made, 1.0, 1.0
    think(search, nodes)
    best = next(iter(rank(search, proofs)))
    return best, *_alike(search, proofs, best, made, 0)


def _alike(
    search: Search, proofs: dict[int, Proof], best: int, made: int, least_visits: int
) -> tuple[float, float]:
    """The mover's chances after `best` and after `made`, once both have equal visits.

    Equal visits sample the same hidden cards and deals, so the comparison is fair.
    """
    most = max(least_visits, search.visits(best), search.visits(made))
    for move in {best, made} - proofs.keys():
        search.visit(move, most)
    chance, made_chance = (
        float(proofs[move] == "win") if move in proofs else search.value(move)
        for move in (best, made)
    )
    return chance, made_chance


def _criticise(
    search: Search, proofs: dict[int, Proof], made: int, best: int, chance: float
) -> Critique:
    game = search.game
    line, best_line = line_after(search, made), line_after(search, best)
    why, kind = analyst_for(game.name).contrast(search, line, best_line)
    if proofs.get(best) == "win":
        why, kind = general("misses-win"), "finishing"
    elif proofs.get(made) == "loss" and "card" not in why["details"]:
        why, kind = general("allows-win"), "defence"
    return {
        "why": why,
        "kind": kind,
        "chance": round(chance, 4),
        "line": [game.move_text(move) for move in line],
        "best_line": [game.move_text(move) for move in best_line],
    }


def _reason(game: Game, move: int, proof: Proof | None) -> Reason:
    if proof == "win":
        return general("forced-win")
    return analyst_for(game.name).explain(game, game.move_text(move))


def advise(game: Game) -> Advice:
    game = as_known_to_mover(game)
    found = analyse_position(game, 2 * analyst_for(game.name).review_nodes[1], seed=1)
    best = found.moves[0]
    return {
        "move": best.move,
        "reason": _reason(game, game.move_number(best.move), best.proven),
        "chance": best.chance,
        "chances": [round(share, 4) for share in found.chances],
        "moves": [{"move": rated.move, "chance": rated.chance} for rated in found.moves[:_ADVISED]],
    }
