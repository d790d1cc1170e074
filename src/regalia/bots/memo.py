"""Remembers an evaluator's judgements, since moves in another order often reach the same state.

It also spares each search much of the work that the last one did.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.bots.evaluator import Leaf
from regalia.core.rng import mix

# Past this it starts afresh, which bounds its memory at about 30 MB.
MAX_NUMBERS: Final = 2_000_000


def _key(leaf: Leaf) -> int:
    """The logits follow the order of the moves, which equal states need not share."""
    key = leaf.state.fingerprint()
    for index in range(leaf.moves.count):
        key = mix(key, leaf.moves.items[index])
    return key >> 1


@final
class Memo:
    def __init__(self) -> None:
        self.source: object = None
        # Where each state's values, and then its logits, are in `numbers`.
        self.starts: dict[int, int] = {}
        self.numbers = vec[float]()

    def serve(self, source: object) -> None:
        """Forgets what came from another source than that evaluator's."""
        if source is not self.source:
            self.source = source
            self._forget()

    def _forget(self) -> None:
        self.starts, self.numbers = {}, vec[float]()

    def recall(self, leaf: Leaf) -> bool:
        """True if it has filled in the leaf as the evaluator would."""
        if self.source is None:
            return False
        start: i64 = self.starts.get(_key(leaf), -1)
        if start < 0:
            return False
        numbers, players = self.numbers, leaf.state.players
        for seat in range(players):
            leaf.values[seat] = numbers[start + seat]
        for index in range(leaf.moves.count):
            leaf.logits[index] = numbers[start + players + index]
        return True

    def note(self, leaf: Leaf) -> None:
        if self.source is None:
            return
        if len(self.numbers) > MAX_NUMBERS:
            self._forget()
        numbers = self.numbers
        self.starts[_key(leaf)] = len(numbers)
        for seat in range(leaf.state.players):
            numbers = append(numbers, leaf.values[seat])
        for index in range(leaf.moves.count):
            numbers = append(numbers, leaf.logits[index])
        self.numbers = numbers
