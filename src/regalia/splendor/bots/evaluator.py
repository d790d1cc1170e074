"""Evaluates Splendor states with a network, a batch at a time."""

import math
from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, softmax
from regalia.search.networks.words import byte_in
from regalia.search.parameters import SearchParameters
from regalia.search.rivals import RivalModel
from regalia.splendor.bots.expansions import ExpansionScript
from regalia.splendor.bots.finishing import FinishingCost, QuickFinish
from regalia.splendor.bots.network.features import MAX_SEATS, Encoder
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.phases import ACTING, REFILLING, RETURNING
from regalia.splendor.rules.state import Splendor

# Spending gold to keep a gem is seldom right, so the network is not asked about it.
_KEEP_LOGIT: Final = -3.0


def play_parameters(has_lookahead: bool) -> SearchParameters:
    """The search's parameters for real play.

    A long search does best if it trusts values more, and the policy less, than in self-play.
    """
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
        network, table.players, play_parameters(network.has_lookahead), 0.1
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
        self.encoder = Encoder(players, network.has_expansions, network.studies_searcher)
        self.has_lookahead: bool = network.has_lookahead
        self.words = vec[i64]([0] * self.encoder.row_words)
        self.places = IntList()
        # For each leaf, the order of its seats.
        self.seatings = IntList()
        self.finishing: FinishingCost | None = None
        self._quick_finish: QuickFinish | None = None
        self.shares = vec[float]([0.0] * MAX_SEATS)
        self.script = ExpansionScript()
        # By logit, the sum of the script's odds on the moves that share it.
        self.shared_odds = vec[float]([0.0] * self.encoder.logits)
        # With a model of the rivals, they play by it in the search, and do not branch the tree.
        self.rivals: RivalModel | None = None

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        move = self.script.unsearched_move(state, searcher, rng)
        if move == NO_MOVE and self.rivals is not None and 0 <= state.actor() != searcher:
            return self.rivals.move(state)
        return move

    def quickest_finish(self, leaf: Leaf) -> i64:
        assert isinstance(leaf.state, Splendor)
        if self._quick_finish is None:
            self._quick_finish = QuickFinish(leaf.state)
        return self._quick_finish.choose(leaf)

    def skip_deal(self, state: State) -> bool:
        """Skips the refill that is due, if the network can forecast it.

        Of two refills in a turn, only the last is skipped.
        """
        assert isinstance(state, Splendor)
        if not self.has_lookahead or state.phase != REFILLING or state.emptied:
            return False
        if self.rivals is not None:
            return False
        state.go_on_without_refill()
        return True

    def evaluate(self, leaves: list[Leaf]) -> None:
        count: i64 = len(leaves)
        self.places.count = self.seatings.count = 0
        while len(self.words) < count * self.encoder.row_words:
            self.words = extend(self.words, self.words[:])
        for index in range(count):
            table = leaves[index].state
            assert isinstance(table, Splendor)
            self.encoder.encode_in_batch(table, self.words, index, count, leaves[index].searcher)
            self.seatings.add(self.encoder.seats.seats)
            self.encoder.list_logits(table, leaves[index].moves, self.places)
        outputs: vec[float] = self.network.run(self.words, count)
        places = self.places.items
        done: i64 = 0
        for index in range(count):
            leaf, start = leaves[index], index * (MAX_SEATS + self.encoder.logits)
            table = leaf.state
            assert isinstance(table, Splendor)
            is_shared = table.expansions != 0 and table.phase != ACTING and table.phase != RETURNING
            if is_shared:
                self._split_by_script(leaf, done)
            legal, logits = leaf.moves.items, leaf.logits
            for at in range(leaf.moves.count):
                logit = outputs[start + MAX_SEATS + places[done + at]]
                logits[at] = self.sharpness * (logit + logits[at] if is_shared else logit)
                if moves.KEEP <= legal[at] < moves.PAY:
                    logits[at] += _KEEP_LOGIT
            done += leaf.moves.count
            self._read_values(leaf, self.seatings.items[index], outputs, start)
            if self.finishing:
                assert isinstance(leaf.root, Splendor)
                leaf.values[leaf.searcher] -= self.finishing.cost(leaf.root, table)

    def _split_by_script(self, leaf: Leaf, first: i64) -> None:
        """Several moves may share one output. The script says which part of it each one gets."""
        count, places, odds = leaf.moves.count, self.places.items, self.shared_odds
        if not count:
            return
        self.script.fill_logits([leaf])
        softmax(leaf.logits, count)
        for at in range(count):
            odds[places[first + at]] = 0.0
        for at in range(count):
            leaf.logits[at] += 1e-6
            odds[places[first + at]] += leaf.logits[at]
        for at in range(count):
            leaf.logits[at] = math.log(leaf.logits[at] / odds[places[first + at]])

    def _read_values(self, leaf: Leaf, seating: i64, outputs: vec[float], start: i64) -> None:
        players = leaf.state.players
        for place in range(players):
            self.shares[place] = outputs[start + place]
        softmax(self.shares, players)
        for place in range(players):
            leaf.values[byte_in(seating, place)] = self.shares[place]
