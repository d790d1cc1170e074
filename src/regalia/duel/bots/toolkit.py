"""Duel's script, network and prover, as the bots ask for them."""

from dataclasses import replace
from pathlib import Path

from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.duel.bots import styles
from regalia.duel.bots.evaluator import for_finishing, for_play
from regalia.duel.bots.ladder import LADDER
from regalia.duel.bots.network import running
from regalia.duel.bots.network.design import DESIGN
from regalia.duel.bots.oversight import overlook
from regalia.duel.bots.protocols import PROTOCOLS
from regalia.duel.bots.prover import Prover
from regalia.duel.bots.script import DuelScript
from regalia.duel.rules.state import Duel
from regalia.search.evaluator import Evaluator
from regalia.search.levels import Level, numbered
from regalia.search.networks.files import cached_network, cached_rivals
from regalia.search.proofs import Proofs
from regalia.search.rivals import RivalModel
from regalia.search.toolkit import Toolkit

PROOF_NODES = 300_000
_PROOFS = Proofs(Prover, PROOF_NODES, quick_nodes=10_000)
_SCRIPT_STYLE_WEIGHT, _NETWORK_STYLE_WEIGHT = 0.5, 0.8
_NAMED = {
    "easy": Level(0, True, 0.25),
    "medium": Level(0, temperature=1.0),
    "hard": Level(0, temperature=0.5),
    "expert": Level(20),
}
_NUMBERED = numbered(
    Level(0, True, 0.35, oversight=0.85),
    *(Level(0, True, oversight=share) for share in (0.72, 0.18, 0.08)),
    *(Level(0, oversight=share) for share in (0.65, 0.52, 0.37, 0.22, 0.1, 0.0)),
    *(Level(nodes) for nodes in (8, 20, 60, 200)),
)


def _styled(name: str, level: Level) -> Level:
    weight = _SCRIPT_STYLE_WEIGHT if level.is_scripted else _NETWORK_STYLE_WEIGHT
    return replace(level, style=LADDER.styles[name], style_weight=weight)


def _network(path: Path | None) -> running.DuelNetwork:
    return running.shipped() if path is None else cached_network(path, DESIGN, running.from_weights)


def _evaluator(state: State, path: Path | None) -> Evaluator:
    evaluator = for_play(_network(path))
    if rivals := cached_rivals(path, DESIGN, running.from_weights):
        evaluator.rivals = RivalModel(for_play(rivals))
    return evaluator


def _winning_move(state: State, allowed: IntList, turns: int, deadline: float) -> int:
    assert isinstance(state, Duel)
    return Prover(state, PROOF_NODES, deadline).winning_move(allowed, turns)


TOOLKIT = Toolkit(
    script=lambda state: DuelScript(),
    evaluator=_evaluator,
    # The levels were rated with their styles.
    levels=_NAMED | {name: _styled(name, level) for name, level in _NUMBERED.items()},
    likings=styles.likings,
    overlook=overlook,
    protocols=PROTOCOLS,
    finishing_evaluator=lambda state, path: for_finishing(_network(path)),
    winning_move=_winning_move,
    proves_win=_PROOFS.proves_win,
    sure_winner=_PROOFS.sure_winner,
)
