"""Judges Splendor states with a network, a batch at a time."""

from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.bots.evaluator import NO_MOVE, Evaluator, Leaf, softmax
from regalia.bots.splendor.features import LOGITS, MAX_SEATS, Encoder
from regalia.bots.splendor.haste import Haste
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.splendor import moves
from regalia.splendor.state import PAYING, REFILLING, Splendor

_OUTPUTS: Final = MAX_SEATS + LOGITS
# Spending gold to keep a gem is seldom right, so the network is not asked about it.
_KEEP_LOGIT: Final = -3.0


@final
class LearnedJudge(Evaluator):
    def __init__(self, network: Any, players: i64, batch_size: i64) -> None:
        super().__init__(batch_size, 0.9)
        self.network = network
        self.source = network.checksum
        # What the policy's logits are multiplied by.
        self.sharpness = 1.0
        self.encoder = Encoder(players, network.has_plans)
        self.words = vec[i64]([0] * self.encoder.row_words)
        self.places = IntList()
        if self.encoder.has_plans:
            self.visits_per_deal = 3
        self.haste: Haste | None = None
        self.shares = vec[float]([0.0] * MAX_SEATS)

    def suit_long_search(self) -> None:
        """It does best if it trusts values more, and the policy less, than self-play's search."""
        self.exploration, self.doubt, self.pending_penalty = 0.3, 0.04, 0.02
        self.walks_per_extra_leaf, self.timed_growth, self.comeback = 32, 2, 0.4
        if self.encoder.has_plans:
            self.exploration, self.doubt, self.sharpness = 0.27, 0.02, 0.65

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        assert isinstance(state, Splendor)
        return moves.PAY if state.phase == PAYING else NO_MOVE

    def put_off_deal(self, state: State) -> bool:
        assert isinstance(state, Splendor)
        if not self.encoder.has_plans or state.phase != REFILLING:
            return False
        state.go_on_without_refill()
        return True

    def hurry(self, state: State) -> bool:
        assert isinstance(state, Splendor)
        self.haste, self.source = Haste(state), None
        # The policy has learnt little about tables on which every move wins.
        self.sharpness = 0.3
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
            if self.haste:
                table = leaf.state
                assert isinstance(table, Splendor)
                leaf.values[self.haste.seat] -= self.haste.cost(table)

    def _read_values(self, leaf: Leaf, outputs: vec[float], start: i64) -> None:
        players, mover = leaf.state.players, leaf.state.actor()
        for offset in range(players):
            self.shares[offset] = outputs[start + offset]
        softmax(self.shares, players)
        for offset in range(players):
            seat = mover + offset
            leaf.values[seat if seat < players else seat - players] = self.shares[offset]
