"""Judges Citadels states by letting the learned policy finish the round."""

from typing import Any, Final, final

from mypy_extensions import i64

from regalia.bots.citadels.playouts import Lane, Playouts
from regalia.bots.citadels.script import has_guessing_game
from regalia.bots.evaluator import Evaluator, Leaf
from regalia.citadels.state import Citadels
from regalia.core.rng import Rng
from regalia.core.state import State

_BATCH_SIZE: Final = 48
# The search should also try what the policy would seldom play.
_PRIOR_SHARPNESS: Final = 0.6


@final
class LearnedJudge(Evaluator):
    """Rivals never branch the tree. They follow the policy, which sees only what they could."""

    def __init__(self, network: Any, root: Citadels) -> None:
        super().__init__(_BATCH_SIZE, 0.12)
        self.walks_per_extra_leaf = 1
        self.doubt = 0.005
        self.pending_penalty = 0.002
        self.round = root.round
        self.playouts = Playouts([network])
        self.lanes: list[Lane] = []

    def is_horizon(self, state: State, searcher: i64) -> bool:
        assert isinstance(state, Citadels)
        return state.actor() != searcher or state.round > self.round

    def mixing(self, state: State) -> float:
        return 0.6 if has_guessing_game(state) else 0.0

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        policy = self.playouts.policies[0]
        policy.clear()
        # These leaves are the searcher's own decisions.
        policy.scene.reads_world = True
        for index in range(count):
            leaf = leaves[index]
            table = leaf.state
            assert isinstance(table, Citadels)
            if index == len(self.lanes):
                self.lanes.append(Lane(table.clone()))
            lane = self.lanes[index]
            lane.table.copy_from(table)
            lane.last_round = self.round
            lane.reseed(leaf.seed)
            lane.start = policy.add(table, leaf.moves) if leaf.moves.count else 0
        policy.scene.reads_world = False
        policy.run()
        for index in range(count):
            leaf = leaves[index]
            for at in range(leaf.moves.count):
                leaf.logits[at] = _PRIOR_SHARPNESS * policy.logits[self.lanes[index].start + at]
        self.playouts.play(self.lanes[:count])
        self.playouts.margin_share = self.margin_share
        self.playouts.judge(self.lanes[:count])
        for index in range(count):
            for seat in range(leaves[index].state.players):
                leaves[index].values[seat] = self.lanes[index].values[seat]
