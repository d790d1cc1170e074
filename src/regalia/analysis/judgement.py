"""The worth of a move against the best one, and advice on which to play."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from regalia.analysis.games import analyst_for
from regalia.analysis.orders import alternatives
from regalia.analysis.playing_out import Unit, chance_lost, ground_lost, turns_to_win
from regalia.analysis.position import analyse_position
from regalia.analysis.reasons import why_best, why_worse
from regalia.analysis.schemas import Advice, Critique, Setback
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

# A move that gives up this much winning chance is flagged.
MISTAKE = 0.1
# From this loss on, a move is explained, listed and practised.
WORTH_TELLING = 0.05
# If the first search finds a smaller loss than this, the move is not searched further.
_SUSPECT = 0.025
# If the search puts the best other move this far ahead of the move played, it is not to be trusted
# on whether that was a mistake. It also misses some mistakes wholly, so the range starts below 0.
_DOUBTFUL = (-0.04, 0.2)
# A game is nearly lost below this part of a fair share, and nearly won above this chance.
_NEARLY_LOST, _NEARLY_WON = 0.2, 0.9
# A move is played out against so many of the search's best, and as many of the policy's.
_RIVAL_MOVES = 2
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
    setback: Setback | None = None
    # Whether playing the move out may change this verdict.
    is_provisional: bool = False


def judge(
    game: Game,
    played: str,
    also_played: Collection[str] = (),
    toolkit: Toolkit | None = None,
    is_quick: bool = False,
) -> Verdict:
    """Compares the move `played` with the best one, using only what the mover knows.

    A search comes first. Unless `is_quick`, the move is then played out if that leaves a doubt, or
    if the game is so nearly decided that only points or turns tell moves apart.
    """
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
    loss, rivals = chance - made_chance, _rivals(search, proofs, made)
    is_decided = chance < _NEARLY_LOST / game.players or made_chance > _NEARLY_WON
    # A policy that plays a position out would miss what has been proved about it.
    is_open = analyst.forecast is not None and not {best, made} & proofs.keys()
    ahead = loss or max(rivals.values(), default=-1) - made_chance
    least = _SUSPECT if is_decided else _DOUBTFUL[0]
    is_doubtful = is_open and bool(rivals) and least <= ahead < _DOUBTFUL[1]
    if is_doubtful and not is_quick:
        best, chance, loss, _ = chance_lost(search, made, rivals, MISTAKE)
    loss = round(loss, 4) if loss > _LEAST_LOSS else 0.0
    best = best if loss else made
    critique, setback = None, None
    may_be_set_back = is_decided and loss < WORTH_TELLING and bool(rivals and analyst.prospector)
    if loss >= WORTH_TELLING:
        critique = _criticise(search, proofs, made, best, chance)
    elif may_be_set_back and not is_quick and (lost := _ground(search, proofs, made, rivals)):
        best, unit, amount = lost
        told = _criticise(search, {}, made, best, chance)
        setback = Setback(**told, unit=unit, amount=round(amount, 1))
    is_provisional = is_quick and (is_doubtful or may_be_set_back)
    reason = _reason(game, best, proofs.get(best))
    return Verdict(game.move_text(best), reason, loss, critique, setback, is_provisional)


def _compare(
    search: Search, proofs: dict[int, Proof], made: int, nodes: int
) -> tuple[int, float, float]:
    """Returns the best move, the mover's chance after it, and their chance after `made`.

    Both get equal visits, which sample the same hidden cards and deals, so the comparison is fair.
    """
    if proofs.get(made) == "win":
        return made, 1.0, 1.0
    think(search, nodes)
    best = next(iter(rank(search, proofs)))
    most = max(search.visits(best), search.visits(made))
    for move in {best, made} - proofs.keys():
        search.visit(move, most)
    chance, made_chance = (
        float(proofs[move] == "win") if move in proofs else search.value(move)
        for move in (best, made)
    )
    return best, chance, made_chance


def _rivals(search: Search, proofs: dict[int, Proof], made: int) -> dict[int, float]:
    """The moves that may well be better than `made`, with their chances by the search.

    A proved win is matched only by another. A proved loss is a rival only to another.
    """
    chances = rank(search, proofs)
    others = [move for move in chances if move != made and proofs.get(move) == proofs.get(made)]
    likeliest = sorted(others, key=search.prior)[-_RIVAL_MOVES:]
    return {move: chances[move] for move in others[:_RIVAL_MOVES] + likeliest}


def _ground(
    search: Search, proofs: dict[int, Proof], made: int, rivals: dict[int, float]
) -> tuple[int, Unit, float] | None:
    """In a nearly decided game: a better move, and the points or turns that it gains."""
    others, is_ahead = [*rivals], max(search.value(made), *rivals.values()) > 1 / 2
    is_racing = is_ahead and analyst_for(search.game.name).round_of is not None
    if is_racing and proofs.get(made) == "win":
        # Proofs list the quickest win first.
        slow, quick = turns_to_win(search, made), turns_to_win(search, others[0])
        return (others[0], "turns", slow - quick) if slow and quick and slow > quick else None
    unit: Unit = "turns" if is_racing else "points"
    gap = ground_lost(search, made, others, unit)
    return (gap.better, unit, gap.size) if gap else None


def _criticise(
    search: Search, proofs: dict[int, Proof], made: int, best: int, chance: float
) -> Critique:
    game = search.game
    line, best_line = line_after(search, made), line_after(search, best)
    why, kind = why_worse(search, line, best_line, proofs)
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
    best, *others = found.moves
    reason = _reason(game, game.move_number(best.move), best.proven)
    # A move that only puts the best one off is no alternative to it.
    among = alternatives(game, best.move, ())
    if best.proven != "win" and (rivals := [rated for rated in others if rated.move in among]):
        reason = why_best(game, best.line, rivals[0].line) or reason
    return {
        "move": best.move,
        "reason": reason,
        "chance": best.chance,
        "chances": [round(share, 4) for share in found.chances],
        "moves": [{"move": rated.move, "chance": rated.chance} for rated in found.moves[:_ADVISED]],
    }
