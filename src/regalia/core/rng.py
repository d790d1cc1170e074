"""Random numbers that are the same compiled and interpreted."""

import os
from hashlib import blake2b
from operator import index
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from regalia.core import bits
from regalia.core.errors import BadOption, quoted

# i64 wraps only when compiled, so every product is masked.
_MASK: Final = 0x7FFFFFFFFFFFFFFF


def mix(hashed: i64, word: i64) -> i64:
    """Folds one more word into a 63-bit hash."""
    hashed = (hashed ^ word) * 0x3F58476D1CE4E5B9 + 0x1E3779B97F4A7C15 & _MASK
    hashed = (hashed ^ hashed >> 31) * 0x14D049BB133111EB & _MASK
    return hashed ^ hashed >> 29


def key_from(seed: Any) -> bytes:
    """A secret key that the seed fixes. Without a seed it comes from the operating system."""
    if seed is None:
        return os.urandom(32)
    try:
        number = index(seed)
    except TypeError:
        raise BadOption(
            "bad-value", f"seed must be a whole number, not {quoted(seed)}", field="seed"
        ) from None
    return blake2b(hex(number).encode(), digest_size=32).digest()


@final
@mypyc_attr(acyclic=True)
class Rng:
    """A fast generator for playouts and search. Real deals come from `Dealer`."""

    def __init__(self, state: i64) -> None:
        self.state = state

    def __reduce__(self) -> tuple[Any, ...]:
        return Rng, (self.state,)

    def word(self) -> i64:
        """32 random bits."""
        state = self.state * 6364136223846793005 + 1442695040888963407 & _MASK
        self.state = state
        return ((state ^ state >> 32) * 0x14D049BB133111EB & _MASK) >> 31

    def below(self, bound: i64) -> i64:
        return self.word() * bound >> 32

    def fraction(self) -> float:
        """A number strictly between 0 and 1."""
        return (float(self.word()) + 0.5) / 4294967296.0

    def member(self, options: i64) -> i64:
        """One member of a bit set that is not empty."""
        return bits.nth(options, self.below(bits.size(options)))


def rng_from(seed: Any) -> Rng:
    return Rng(int.from_bytes(key_from(seed)[:8], "little") & _MASK)
