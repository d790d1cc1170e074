"""Where hidden cards can lie, and what the table reports of them. Search runs with no listener."""

from typing import Final

from mypy_extensions import i64

# Places 0 to 7 are the seats' hands.
# Cards on their way: drawn and not yet kept, or about to be buried.
ASIDE: Final = 8
TUCKED: Final = 9
DECK: Final = 10
# The first of the buried groups, each of which lies in random order.
BURIED: Final = 11
# A city or the building site, where all can see.
OPEN: Final = -1

# Who sees something is a bit set of seats. Spectators see only what EVERYONE does.
EVERYONE: Final = -1
NOBODY: Final = 0

# A drafted character lies with a seat, or in one of these two face-down places.
FIRST_DOWN: Final = 8
FACE_DOWN: Final = 9


class TableListener:
    """Each call comes after the change that it reports."""

    def card_moved(self, card: i64, source: i64, place: i64, seen_by: i64) -> None:
        pass

    def aside_buried(self, group: i64) -> None:
        pass

    def group_surfaced(self) -> None:
        """The first buried group has become the deck."""

    def deck_shuffled(self) -> None:
        pass

    def hands_swapped(self, seat: i64, other: i64) -> None:
        pass

    def cards_seen(self, place: i64, seat: i64) -> None:
        pass

    def colour_counted(self, seat: i64, colour: i64, count: i64) -> None:
        pass

    def draft_began(self) -> None:
        pass

    def pack_seen(self, seat: i64) -> None:
        pass

    def rank_left_pack(self, rank: i64, owner: i64, seen_by: i64) -> None:
        pass

    def first_down_returned(self) -> None:
        pass

    def ranks_swapped(self, seat: i64, given: i64, other: i64, received: i64) -> None:
        pass

    def ranks_told(self) -> None:
        """A character has been turned face up, shown, or called in vain."""

    def tell(
        self, kind: str, seat: i64, target: i64, card: i64, rank: i64, count: i64, seen_by: i64
    ) -> None:
        """An event. Only those in `seen_by` are told its card and rank."""
