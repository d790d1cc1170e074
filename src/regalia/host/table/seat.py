"""Who sits in a seat."""

from dataclasses import InitVar, dataclass, field

from regalia.host.schemas.tables import Concession, SeatStatus

STAND_IN = "medium"
AWAY = ("left", "timed-out", "resigned")


@dataclass
class Seat:
    bot: str | None = None
    guest: str | None = None
    token_hash: str | None = None
    status: SeatStatus = "free"
    # Identifies the person, who may be no guest, through changes of seat and device and in
    # rematches. It is the hash of their first token.
    sitter: str | None = None
    transfer_hash: str | None = None
    move_key: str | None = None
    own_moves: int = 0
    stand_in_moves: int = 0
    # Why a rated game is lost for this seat, whatever happens on the board.
    conceded: Concession | None = None
    conceded_version: int = 0
    resigned_version: int = 0
    # The player has stalled, and cannot come back before the stand-in has made the move.
    is_overdue: bool = False
    away_since: int = 0
    # The player has left the practice that follows a verdict.
    has_stopped: bool = False
    # The guest whose device holds the seat, where that is not `guest`; "" for a device with none.
    moved_to: str | None = None
    # The bot that plays in place of one that has failed.
    substitute: str | None = None
    # The hash of each token that holds the seat, with the id of the device that has it.
    keys: dict[str, str] = field(init=False)
    given_keys: InitVar[dict[str, str] | None] = None

    def __post_init__(self, given_keys: dict[str, str] | None) -> None:
        self.sitter = self.sitter or self.token_hash
        if given_keys is None:
            self.hand_to(None)
        else:
            self.keys = dict(given_keys)

    def hand_to(self, device: str | None) -> None:
        """Leaves the seat one token. Older logs name no device, and it then has the player's id."""
        self.keys = {self.token_hash: device or self.holder or ""} if self.token_hash else {}

    @classmethod
    def kept_for(cls, guest: str, token_hash: str) -> "Seat":
        return cls(None, guest, token_hash, "invited", given_keys={})

    @classmethod
    def for_bot(cls, bot: str | None) -> "Seat":
        """A bot's seat, or a free one."""
        return cls(bot=bot, status="present" if bot else "free")

    @property
    def is_person(self) -> bool:
        return self.token_hash is not None

    @property
    def has_quit(self) -> bool:
        return self.status == "resigned" or self.has_stopped

    @property
    def stand_in(self) -> str | None:
        return STAND_IN if self.status in AWAY else None

    @property
    def playing_bot(self) -> str | None:
        bot = self.bot or self.stand_in
        return bot and (self.substitute or bot)

    @property
    def holder(self) -> str | None:
        """The guest whose device has the seat. Its rating stays with the one who sat down."""
        return self.guest if self.moved_to is None else self.moved_to or None
