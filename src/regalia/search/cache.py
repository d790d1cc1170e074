"""Remembers an evaluator's answers, since moves in another order often reach the same state.

A bot keeps its cache from move to move, which spares each search much of the last one's work.
"""

from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.core.rng import mix
from regalia.search.evaluator import Leaf
from regalia.search.key_index import NOT_FOUND, KeyIndex

# Past this it starts afresh, which bounds its memory at about 30 MB.
MAX_NUMBERS: Final = 1 << 21
_FIRST_NUMBERS: Final = 256
# Each answer counts as at least this many numbers, which bounds the size of the index.
_LEAST_NUMBERS: Final = 8


def _key(leaf: Leaf) -> i64:
    """The leaf's cache key.

    It includes the order of the moves, since equal states may list them differently.
    """
    # With several rivals, an evaluator may look closest at the one who searches.
    order = leaf.searcher + 1 if leaf.state.players > 2 else i64(0)
    legal = leaf.moves.items
    for index in range(leaf.moves.count):
        order = order * 257 + legal[index] + 1 & 0x3FFFFFFFFFFFFF
    return mix(leaf.state.fingerprint(), order)


@final
class EvaluationCache:
    def __init__(self) -> None:
        self.source: str | None = None
        self.numbers = vec[float]()
        self.used: i64 = 0
        # By a state's key, where its values and then its logits are in `numbers`.
        self.index = KeyIndex()
        # The first search's `Tree.deal_order`. With it, later searches meet many cached states.
        self.deal_order: i64 = 0

    def __reduce__(self) -> tuple[Any, ...]:
        """A search's batches depend on what is remembered, so a bot's copy needs it too."""
        index: Any = self.index.pairs
        numbers: Any = self.numbers
        return _restore, (
            self.source,
            self.deal_order,
            self.used,
            self.index.count,
            bytes(memoryview(numbers)),
            bytes(memoryview(index)),
        )

    def serve(self, source: str | None) -> None:
        """Call it with the evaluator's `cache_name`. Answers from any other are forgotten."""
        if source != self.source:
            self.source = source
            self.forget()

    def forget(self) -> None:
        """Drops every answer, and keeps the memory."""
        self.used = 0
        self.index.clear()

    def recall(self, leaf: Leaf) -> bool:
        """True if it has filled in the leaf as the evaluator would."""
        if self.source is None:
            return False
        leaf.key = _key(leaf)
        start = self.index.find(leaf.key)
        if start == NOT_FOUND:
            return False
        numbers, players = self.numbers, leaf.state.players
        values, logits = leaf.values, leaf.logits
        for seat in range(players):
            values[seat] = numbers[start + seat]
        for index in range(leaf.moves.count):
            logits[index] = numbers[start + players + index]
        return True

    def note(self, leaf: Leaf) -> None:
        """Keeps the answer for a leaf that `recall` did not know."""
        if self.source is None:
            return
        players = leaf.state.players
        size = max(_LEAST_NUMBERS, players + leaf.moves.count)
        while self.used + size > len(self.numbers):
            self._make_room()
        numbers, start = self.numbers, self.used
        self.index.enter(leaf.key, start)
        values, logits = leaf.values, leaf.logits
        for seat in range(players):
            numbers[start + seat] = values[seat]
        for index in range(leaf.moves.count):
            numbers[start + players + index] = logits[index]
        self.used += size

    def _make_room(self) -> None:
        if len(self.numbers) >= MAX_NUMBERS:
            self.forget()
        elif len(self.numbers):
            self.numbers = extend(self.numbers, self.numbers[:])
        else:
            self.numbers = vec[float]([0.0] * _FIRST_NUMBERS)


def _restore(
    source: str | None, deal_order: int, used: int, count: int, numbers: bytes, index: bytes
) -> EvaluationCache:
    cache = EvaluationCache()
    cache.source, cache.deal_order, cache.used = source, deal_order, used
    cache.numbers = vec[float](memoryview(numbers).cast("d"))
    cache.index.pairs, cache.index.count = vec[i64](memoryview(index).cast("q")), count
    return cache
