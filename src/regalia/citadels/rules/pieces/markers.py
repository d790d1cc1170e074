"""The Magistrate's warrants, or the Blackmailer's threats."""

from typing import final

from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Markers:
    def __init__(self, owner_rank: i64) -> None:
        self.owner_rank = owner_rank
        # The marked ranks as a bit set, and the one whose marker is real.
        self.ranks: i64 = 0
        self.real: i64 = 0
        self.is_public = False

    def clear(self) -> None:
        self.ranks = 0
        self.real = 0
        self.is_public = False

    def copy_from(self, source: "Markers") -> None:
        self.ranks = source.ranks
        self.real = source.real
        self.is_public = source.is_public

    def packed(self) -> i64:
        return self.ranks << 5 | self.real << 1 | i64(self.is_public)
