"""Asks the policy network for moves' advantages, and remembers its answers.

About half of the decisions in a search's playouts have the same inputs as an earlier one.
"""

from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS
from regalia.core.intlist import IntList
from regalia.core.rng import mix
from regalia.search.key_index import NOT_FOUND, KeyIndex

# So many decisions take about 6 MB. Then all are forgotten.
_MOST_DECISIONS: Final = 40_000


def _hash_of(hashed: i64, words: vec[i64], start: i64, end: i64) -> i64:
    for at in range(start, end):
        hashed = mix(hashed, words[at])
    return hashed


def _copy(words: vec[i64], start: i64, end: i64, out: IntList) -> None:
    for at in range(start, end):
        out.add(words[at])


@final
class AdvantageCache:
    """For each batch, call `begin`, then `ask` for each decision, and then `answer`."""

    def __init__(self, network: Any) -> None:
        self.network = network
        # The advantages of every remembered decision's moves, one decision after another.
        self.values = vec[float]([0.0] * 1024)
        self._used: i64 = 0
        # By the hash of a decision's inputs, where its advantages start.
        self._starts = KeyIndex()
        # The rows of the batch's new decisions, and for each of their moves its decision.
        self._contexts = IntList()
        self._moves = IntList()
        self._owners = IntList()
        self._decisions: i64 = 0

    def begin(self) -> None:
        # If the last batch was interrupted, some of its decisions have no advantages.
        if self._starts.count > _MOST_DECISIONS or self._decisions:
            self._starts.clear()
            self._used = 0
        self._contexts.count = self._moves.count = self._owners.count = self._decisions = 0

    def ask(self, contexts: vec[i64], decision: i64, moves: vec[i64], first: i64, end: i64) -> i64:
        """Returns where the advantages of the moves from `first` to `end` will be in `values`."""
        context = decision * CONTEXT_WORDS
        hashed = _hash_of(0, contexts, context, context + CONTEXT_WORDS)
        hashed = _hash_of(hashed, moves, first * MOVE_WORDS, end * MOVE_WORDS)
        start = self._starts.find(hashed)
        if start == NOT_FOUND:
            start = self._used + self._owners.count
            self._starts.enter(hashed, start)
            self._decisions += 1
            _copy(contexts, context, context + CONTEXT_WORDS, self._contexts)
            _copy(moves, first * MOVE_WORDS, end * MOVE_WORDS, self._moves)
            for _ in range(first, end):
                self._owners.add(self._decisions - 1)
        return start

    def answer(self) -> None:
        if self._decisions:
            contexts, moves, owners = self._contexts.items, self._moves.items, self._owners
            new: vec[float] = self.network.rate(
                contexts, self._decisions, moves, owners.items, owners.count
            )
            while len(self.values) < self._used + owners.count:
                self.values = extend(self.values, self.values[:])
            values, used = self.values, self._used
            for index in range(owners.count):
                values[used + index] = new[index]
            self._used += owners.count
            self._decisions = 0
