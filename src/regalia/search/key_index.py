"""A hash table of machine words, which unlike a dict makes no Python objects."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

NOT_FOUND: Final = -1
_FIRST_SIZE: Final = 128


@final
@mypyc_attr(acyclic=True)
class KeyIndex:
    """Maps keys, which must be well-mixed hashes, to places in an array. Neither is negative."""

    def __init__(self) -> None:
        # A key and its place are neighbours. At most half of the pairs are in use.
        self.pairs = vec[i64]([NOT_FOUND] * _FIRST_SIZE)
        self.count: i64 = 0

    def clear(self) -> None:
        pairs = self.pairs
        for slot in range(i64(len(pairs))):
            pairs[slot] = NOT_FOUND
        self.count = 0

    def find(self, key: i64) -> i64:
        """The key's place, or NOT_FOUND."""
        return self.pairs[self._slot(key) + 1]

    def enter(self, key: i64, place: i64) -> None:
        if 4 * self.count >= len(self.pairs):
            self._grow()
        slot = self._slot(key)
        self.count += i64(self.pairs[slot] == NOT_FOUND)
        self.pairs[slot], self.pairs[slot + 1] = key, place

    def _slot(self, key: i64) -> i64:
        """Where the key is, or the free slot where it belongs."""
        pairs, mask = self.pairs, i64(len(self.pairs)) - 2
        slot = key & mask
        while pairs[slot] != key and pairs[slot] != NOT_FOUND:
            slot = slot + 2 & mask
        return slot

    def _grow(self) -> None:
        old = self.pairs
        self.pairs, self.count = vec[i64]([NOT_FOUND] * (2 * len(old))), 0
        for slot in range(0, i64(len(old)), 2):
            if old[slot] != NOT_FOUND:
                self.enter(old[slot], old[slot + 1])
