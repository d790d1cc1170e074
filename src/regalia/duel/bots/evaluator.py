"""Evaluates Duel's tables with a network, a batch at a time."""

import math
from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.duel.bots.network.features import Encoder
from regalia.duel.bots.network.places import LOGITS, ROW_WORDS
from regalia.duel.bots.script import DuelScript
from regalia.duel.rules import turn
from regalia.duel.rules.play import phases
from regalia.duel.rules.state import Duel
from regalia.search.evaluator import NO_MOVE, VALUE_OUTPUTS, Evaluator, Leaf
from regalia.search.parameters import SearchParameters
from regalia.search.rivals import RivalModel

# Of the moves that share a logit, all but the foremost lose this much.
_SECOND_BEST: Final = -4.0
_VISITS_PER_DEAL: Final = 3
# For a seat that is sure to win: the share of the win that a turn's delay costs, the worth of
# holdings that have surely won, and the most that delay can cost, so that a win beats a loss.
_A_TURN: Final = 0.012
_WON_WORTH: Final = 32.0
_MOST_DELAY: Final = 0.45


def _play_parameters() -> SearchParameters:
    return SearchParameters(
        batch_size=128,
        exploration=0.35,
        first_play_reduction=0.04,
        virtual_loss=0.02,
        visits_per_extra_leaf=32,
        timed_batch_growth=2,
        visits_per_deal=_VISITS_PER_DEAL,
        comeback=0.4,
    )


@final
class NetworkEvaluator(Evaluator):
    def __init__(self, network: Any, parameters: SearchParameters, sharpness: float) -> None:
        super().__init__(parameters)
        self.network = network
        self.cache_name = network.checksum
        # What the policy's logits are multiplied by.
        self.sharpness = sharpness
        self.encoder = Encoder()
        # Whether the searcher, being sure to win, also values how soon.
        self.is_finishing = False
        # With a model of the rival, it plays by that in the search, and does not branch the tree.
        self.rivals: RivalModel | None = None
        self._words = vec[i64]([0] * ROW_WORDS)
        self._places = IntList()
        self._script = DuelScript()

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        move = self._script.unsearched_move(state, searcher, rng)
        if move == NO_MOVE and self.rivals is not None and 0 <= state.actor() != searcher:
            return self.rivals.move(state)
        return move

    def skip_deal(self, state: State) -> bool:
        assert isinstance(state, Duel)
        return turn.skip_deal(state)

    def quickest_finish(self, leaf: Leaf) -> i64:
        """The move that the network and the script, which is eager to buy, like best together."""
        priors = leaf.logits[:]
        self._script.fill_logits([leaf])
        best: i64 = 0
        for index in range(leaf.moves.count):
            leaf.logits[index] += math.log(priors[index] + 1e-20)
            best = index if leaf.logits[index] > leaf.logits[best] else best
        return best

    def evaluate(self, leaves: list[Leaf]) -> None:
        count: i64 = len(leaves)
        self._places.count = 0
        while len(self._words) < count * ROW_WORDS:
            self._words = extend(self._words, self._words[:])
        for index in range(count):
            self._prepare(leaves[index], index * ROW_WORDS)
        outputs: vec[float] = self.network.run(self._words, count)
        places = self._places.items
        done: i64 = 0
        for index in range(count):
            leaf, start = leaves[index], index * (VALUE_OUTPUTS + LOGITS)
            logits, mover = leaf.logits, leaf.state.actor()
            for at in range(leaf.moves.count):
                logits[at] += self.sharpness * outputs[start + VALUE_OUTPUTS + places[done + at]]
            done += leaf.moves.count
            share = 1.0 / (1.0 + math.exp(min(60.0, outputs[start + 1] - outputs[start])))
            leaf.values[mover] += share
            leaf.values[1 - mover] += 1.0 - share

    def _prepare(self, leaf: Leaf, at: i64) -> None:
        """Writes the leaf's row, and starts its logits and values with what is added to them."""
        table, options = leaf.state, self.encoder.options
        assert isinstance(table, Duel)
        self.encoder.encode(table, self._words, at, leaf.moves.count > 0)
        for index in range(leaf.moves.count):
            move = leaf.moves.items[index]
            self._places.add(options.logit_of(table, move))
            leaf.logits[index] = 0.0 if options.is_foremost(table, move) else _SECOND_BEST
        leaf.values[0] = leaf.values[1] = 0.0
        if self.is_finishing:
            leaf.values[leaf.searcher] = -self._delay(leaf, table)

    def _delay(self, leaf: Leaf, table: Duel) -> float:
        """What the searcher loses by the turns that it has taken since, and still needs."""
        root, study = leaf.root, self.encoder.study
        assert isinstance(root, Duel)
        is_mover = table.seat == leaf.searcher
        # A turn counts once its gain is in hand, or tokens that must go back would seem to be free.
        taken = (table.turn - root.turn + 1 >> 1) + i64(is_mover and table.phase != phases.ACTING)
        needed = _WON_WORTH - (study.own.worth if is_mover else study.rival.worth)
        return min(_MOST_DELAY, _A_TURN * (float(taken) + max(0.0, needed)))


def for_self_play(network: Any, batch_size: i64) -> NetworkEvaluator:
    parameters = SearchParameters(batch_size=batch_size, visits_per_deal=_VISITS_PER_DEAL)
    return NetworkEvaluator(network, parameters, 1.0)


def for_play(network: Any) -> NetworkEvaluator:
    return NetworkEvaluator(network, _play_parameters(), 0.8)


def for_finishing(network: Any) -> NetworkEvaluator:
    # The policy has learnt little about tables on which every move wins, so it counts for less.
    evaluator = NetworkEvaluator(network, _play_parameters(), 0.4)
    evaluator.is_finishing, evaluator.cache_name = True, None
    return evaluator
