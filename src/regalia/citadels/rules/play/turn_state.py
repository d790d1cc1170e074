"""What has been done in the turn being played."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from regalia.core.rng import mix


@final
@mypyc_attr(acyclic=True)
class TurnState:
    def __init__(self) -> None:
        self.gathered = False
        self.took_income = False
        # After an act that must be the turn's last, only `end` is left.
        self.is_closed = False
        self.paid_for_build = False
        self.builds: i64 = 0
        self.spent: i64 = 0
        self.power_uses: i64 = 0
        # The once-a-turn districts that were used, as a bit set.
        self.used: i64 = 0

    def clear(self) -> None:
        self.copy_from(_FRESH)

    def copy_from(self, source: "TurnState") -> None:
        self.gathered = source.gathered
        self.took_income = source.took_income
        self.is_closed = source.is_closed
        self.paid_for_build = source.paid_for_build
        self.builds = source.builds
        self.spent = source.spent
        self.power_uses = source.power_uses
        self.used = source.used

    def hash_into(self, hashed: i64) -> i64:
        flags = i64(self.gathered) + 2 * i64(self.took_income) + 4 * i64(self.is_closed)
        flags += 8 * i64(self.paid_for_build)
        counts = self.spent << 24 | self.builds << 16 | self.power_uses << 8
        return mix(mix(hashed, counts | flags), self.used)


_FRESH: Final = TurnState()
