"""Splendor's script, network and prover, as the bots ask for them."""

from pathlib import Path

from regalia.core.errors import BadOption
from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.search.evaluator import NO_MOVE, Evaluator
from regalia.search.levels import Level, numbered, with_styles
from regalia.search.networks.files import cached_network, cached_rivals
from regalia.search.proofs import Proofs
from regalia.search.rivals import RivalModel
from regalia.search.toolkit import Toolkit
from regalia.splendor.bots import styles
from regalia.splendor.bots.evaluator import for_finishing, for_play
from regalia.splendor.bots.expansions import ExpansionScript
from regalia.splendor.bots.ladder import LADDER
from regalia.splendor.bots.network import running
from regalia.splendor.bots.network.design import DESIGN
from regalia.splendor.bots.network.running import layout_of
from regalia.splendor.bots.oversight import overlook
from regalia.splendor.bots.protocols import PROTOCOLS
from regalia.splendor.bots.prover.search import Prover, has_goal_in_reach
from regalia.splendor.bots.script import SplendorScript
from regalia.splendor.rules.state import Splendor

PROOF_NODES = 3_000_000
_PROOFS = Proofs(Prover, PROOF_NODES, quick_nodes=20_000)
# The levels as they were rated, without their styles.
RATED_LEVELS = {
    "easy": Level(1, True, 0.3),
    "medium": Level(0, temperature=1.0),
    "hard": Level(0, temperature=0.63),
    "expert": Level(20),
} | numbered(
    *(Level(0, True, oversight=share) for share in (0.85, 0.5, 0.25)),
    *(Level(0, False, 0.2, oversight=s) for s in (0.5, 0.42, 0.35, 0.29, 0.22, 0.14, 0.07, 0.01)),
    *(Level(nodes) for nodes in (12, 50, 300)),
)
# From level 1 up: the style's weight, and the oversight with which the level keeps its rating.
_STYLE_TERMS = (
    *((3.0, 0.85), (5.0, 0.54), (0.8, 0.05), (1.0, 0.49), (1.0, 0.4), (1.5, 0.27), (1.5, 0.25)),
    *((1.0, 0.21), (1.5, 0.07), (1.5, 0.03), (0.6, 0.01), (1.0, 0.0), (1.2, 0.0), (1.2, 0.0)),
)


def _require_rivals(state: State) -> None:
    if state.players == 1:
        raise BadOption("solo-game", "the bots neither play nor analyse a solo game")


def _network(table: Splendor, path: Path | None) -> running.SplendorNetwork:
    _require_rivals(table)
    if path is None:
        return running.shipped(layout_of(table))
    return cached_network(path, DESIGN, running.from_weights, layout_of(table))


def _has_expansions(state: State) -> bool:
    assert isinstance(state, Splendor)
    return state.expansions != 0


def _script(state: State) -> Evaluator:
    _require_rivals(state)
    return ExpansionScript() if _has_expansions(state) else SplendorScript()


def _evaluator(state: State, path: Path | None) -> Evaluator:
    assert isinstance(state, Splendor)
    evaluator = for_play(_network(state, path), state.players)
    if rivals := cached_rivals(path, DESIGN, running.from_weights, layout_of(state)):
        evaluator.rivals = RivalModel(for_play(rivals, state.players))
    return evaluator


def _finishing_evaluator(state: State, path: Path | None) -> Evaluator:
    assert isinstance(state, Splendor)
    return for_finishing(_network(state, path), state)


def _winning_move(state: State, allowed: IntList, turns: int, deadline: float) -> int:
    assert isinstance(state, Splendor)
    if not has_goal_in_reach(state, state.seat, turns):
        return NO_MOVE
    return Prover(state, PROOF_NODES, deadline).winning_move(allowed, turns)


TOOLKIT = Toolkit(
    script=_script,
    evaluator=_evaluator,
    levels=with_styles(RATED_LEVELS, LADDER.styles, _STYLE_TERMS),
    likings=styles.likings,
    overlook=overlook,
    protocols=PROTOCOLS,
    finishing_evaluator=_finishing_evaluator,
    winning_move=_winning_move,
    proves_win=_PROOFS.proves_win,
    sure_winner=_PROOFS.sure_winner,
)
