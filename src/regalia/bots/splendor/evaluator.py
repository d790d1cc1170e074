"""Evaluates Splendor states with a network, a batch at a time."""

from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.bots.search.evaluator import NO_MOVE, Evaluator, Leaf, softmax
from regalia.bots.search.parameters import SearchParameters
from regalia.bots.splendor.finishing import FinishingCost
from regalia.bots.splendor.network.features import LOGITS, MAX_SEATS, Encoder
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.splendor.play import moves
from regalia.splendor.play.phases import PAYING, REFILLING
from regalia.splendor.state import Splendor

_OUTPUTS: Final = MAX_SEATS + LOGITS
# Spending gold to keep a gem is seldom right, so the network is not asked about it.
_KEEP_LOGIT: Final = -3.0


def play_parameters(has_lookahead: bool) -> SearchParameters:
    """A long search does best if it trusts values more, and the policy less, than self-play's."""
    return SearchParameters(
        batch_size=128,
        exploration=0.27 if has_lookahead else 0.3,
        first_play_reduction=0.02 if has_lookahead else 0.04,
        virtual_loss=0.02,
        visits_per_extra_leaf=32,
        timed_batch_growth=2,
        visits_per_deal=3 if has_lookahead else 1,
        comeback=0.4,
    )


def for_self_play(network: Any, players: i64, batch_size: i64) -> "NetworkEvaluator":
    visits_per_deal = 3 if network.has_lookahead else 1
    parameters = SearchParameters(batch_size=batch_size, visits_per_deal=visits_per_deal)
    return NetworkEvaluator(network, players, parameters, 1.0)


def for_play(network: Any, players: i64) -> "NetworkEvaluator":
    sharpness = 0.65 if network.has_lookahead else 1.0
    return NetworkEvaluator(network, players, play_parameters(network.has_lookahead), sharpness)


def for_finishing(network: Any, table: Splendor) -> "NetworkEvaluator":
    # The policy has learnt little about tables on which every move wins, so it counts for less.
    evaluator = NetworkEvaluator(
        network, table.players, play_parameters(network.has_lookahead), 0.3
    )
    evaluator.finishing, evaluator.cache_name = FinishingCost(table), None
    return evaluator


@final
class NetworkEvaluator(Evaluator):
    def __init__(
        self, network: Any, players: i64, parameters: SearchParameters, sharpness: float
    ) -> None:
        super().__init__(parameters)
        self.network = network
        self.cache_name = network.checksum
        # What the policy's logits are multiplied by.
        self.sharpness = sharpness
        self.encoder = Encoder(players, network.has_lookahead)
        self.words = vec[i64]([0] * self.encoder.row_words)
        self.places = IntList()
        self.finishing: FinishingCost | None = None
        self.shares = vec[float]([0.0] * MAX_SEATS)

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        assert isinstance(state, Splendor)
        return moves.PAY if state.phase == PAYING else NO_MOVE

    def skip_deal(self, state: State) -> bool:
        assert isinstance(state, Splendor)
        if not self.encoder.has_lookahead or state.phase != REFILLING:
            return False
        state.go_on_without_refill()
        return True

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        self.places.count = 0
        while len(self.words) < count * self.encoder.row_words:
            self.words = extend(self.words, self.words[:])
        for index in range(count):
            table = leaves[index].state
            assert isinstance(table, Splendor)
            self.encoder.encode_in_batch(table, self.words, index, count)
            self.encoder.list_logits(table, leaves[index].moves, self.places)
        outputs: vec[float] = self.network.run(self.words, count)
        places = self.places.items
        done: i64 = 0
        for index in range(count):
            leaf, start = leaves[index], index * _OUTPUTS
            legal, logits = leaf.moves.items, leaf.logits
            for at in range(leaf.moves.count):
                logits[at] = self.sharpness * outputs[start + MAX_SEATS + places[done + at]]
                if moves.KEEP <= legal[at] < moves.PAY:
                    logits[at] += _KEEP_LOGIT
            done += leaf.moves.count
            self._read_values(leaf, outputs, start)
            if self.finishing:
                table = leaf.state
                assert isinstance(table, Splendor)
                leaf.values[self.finishing.seat] -= self.finishing.cost(table)

    def _read_values(self, leaf: Leaf, outputs: vec[float], start: i64) -> None:
        players, mover = leaf.state.players, leaf.state.actor()
        for offset in range(players):
            self.shares[offset] = outputs[start + offset]
        softmax(self.shares, players)
        for offset in range(players):
            seat = mover + offset
            leaf.values[seat if seat < players else seat - players] = self.shares[offset]
