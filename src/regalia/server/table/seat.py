"""Who sits in a seat."""

from dataclasses import dataclass

STAND_IN = "medium"
AWAY = ("left", "timed-out", "resigned")


@dataclass
class Seat:
    bot: str | None = None
    name: str | None = None
    guest: str | None = None
    token_hash: str | None = None
    # free, invited, present, or one of AWAY.
    status: str = "free"
    transfer_hash: str | None = None
    move_key: str | None = None
    own_moves: int = 0
    stand_in_moves: int = 0

    @classmethod
    def for_bot(cls, bot: str | None) -> "Seat":
        """A bot's seat, or a free one."""
        return cls(bot=bot, status="present" if bot else "free")

    @property
    def is_person(self) -> bool:
        return self.token_hash is not None

    @property
    def stand_in(self) -> str | None:
        return STAND_IN if self.status in AWAY else None

    @property
    def playing_bot(self) -> str | None:
        return self.bot or self.stand_in
