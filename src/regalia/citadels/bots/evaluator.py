"""Values Citadels states by letting the learned policy finish the round."""

from typing import Any, Final, final

from mypy_extensions import i64

from regalia.citadels.bots.playouts import Lane, Playouts
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.search.evaluator import Evaluator, Leaf
from regalia.search.parameters import SearchParameters

# The search should also try what the policy would seldom play.
_PRIOR_SHARPNESS: Final = 0.6
# Its guesses are the least sure. Sampled at this temperature, their priors give the policy again.
GUESS_TEMPERATURE: Final = 0.35


@final
class NetworkEvaluator(Evaluator):
    """Rivals never branch the tree. They follow the policy, which sees only what they could."""

    def __init__(self, network: Any, root: Citadels, rivals: Any = None) -> None:
        """`rivals` is a network that has learnt how the other seats play."""
        super().__init__(
            SearchParameters(
                batch_size=48,
                exploration=0.12,
                first_play_reduction=0.005,
                virtual_loss=0.002,
                visits_per_extra_leaf=1,
            )
        )
        self.round = root.round
        self.playouts = Playouts([network] if rivals is None else [rivals, network])
        searcher = bits.only(max(0, root.actor()))
        self.challengers = bits.when(rivals is not None, searcher)
        self.hedged = bits.when(rivals is None, ~searcher)
        self.lanes: list[Lane] = []

    def is_horizon(self, state: State, searcher: i64) -> bool:
        assert isinstance(state, Citadels)
        return state.actor() != searcher or state.round > self.round

    def fill_logits(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        policy = self.playouts.policies[-1]
        policy.clear()
        # These leaves are the searcher's own decisions.
        policy.scene.reads_world = True
        for index in range(count):
            table = leaves[index].state
            assert isinstance(table, Citadels)
            if leaves[index].moves.count:
                policy.add(table, leaves[index].moves)
        policy.scene.reads_world = False
        policy.run()
        start: i64 = 0
        for index in range(count):
            leaf = leaves[index]
            for at in range(leaf.moves.count):
                is_guessing = policy.is_guessing.items[policy.owners.items[start]]
                sharpness = GUESS_TEMPERATURE if is_guessing else _PRIOR_SHARPNESS
                leaf.logits[at] = sharpness * policy.logits[start + at]
            start += leaf.moves.count

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        self.fill_logits(leaves, count, rng)
        for index in range(count):
            table = leaves[index].state
            assert isinstance(table, Citadels)
            if index == len(self.lanes):
                self.lanes.append(Lane(table.clone()))
            lane = self.lanes[index]
            lane.table.copy_from(table)
            lane.last_round = self.round
            lane.challengers, lane.hedged = self.challengers, self.hedged
            lane.reseed(leaves[index].seed)
        self.playouts.play(self.lanes[:count])
        self.playouts.margin_share = self.parameters.margin_share
        self.playouts.judge(self.lanes[:count])
        for index in range(count):
            for seat in range(leaves[index].state.players):
                leaves[index].values[seat] = self.lanes[index].values[seat]
