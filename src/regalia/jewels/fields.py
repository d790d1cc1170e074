"""Cards and tokens as a position names them. Each card can lie in one place."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from regalia.core import bits
from regalia.core.errors import quoted
from regalia.core.fields import Field
from regalia.core.text import MAX_MOVE_LENGTH, words
from regalia.jewels import gems
from regalia.jewels.decks import Decks
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS, UNKNOWN, Holder
from regalia.jewels.names import BadName

# From typed words and the number of pieces in the game, it gives an id, or None for no name.
Named = Callable[[list[str], int], int | None]


def read_id(field: Field, named: Named, count: int) -> int:
    """Reads a piece that is given by its id or by its name."""
    if not isinstance(field.value, str) or len(field.value) > MAX_MOVE_LENGTH:
        return field.number(1, count)
    try:
        return named(words(field.value), count) or field.number(1, count)
    except BadName as fault:
        reason = f"cannot be {quoted(field.value)}: {fault.reason}"
        raise field.refuse(reason, **fault.details) from None


def read_tokens(field: Field, kinds: Sequence[str] = gems.NAMES) -> int:
    counts = field.keyed(*kinds).values()
    return gems.pack([count.number(0, MAX_TOKENS, 0) for count in counts])


def check_supply(field: Field, tokens: int, left: int, whole: int) -> None:
    """Refuses tokens of which fewer are `left`, out of the game's `whole` supply."""
    for kind, name in enumerate(gems.KINDS):
        if gems.count(tokens, kind) > gems.count(left, kind):
            supply = gems.count(whole, kind)
            reason = f"brings the {name} held above the game's {supply}"
            raise field.refuse(reason, why="supply", gem=name, count=supply)


class CardFields(NamedTuple):
    """Reads and writes one game's cards."""

    named: Named
    # By deck: how a position writes an unknown card, and how an error names the deck.
    unknown_names: list[str]
    deck_names: list[str]

    def read(self, table: Decks, field: Field, may_be_unknown: bool = False) -> int:
        if may_be_unknown and isinstance(field.value, str) and "?" in field.value:
            return UNKNOWN + self.unknown_names.index(field.name(self.unknown_names[: table.decks]))
        return read_id(field, self.named, table.first_card[table.decks] - 1)

    def take(self, table: Decks, field: Field, may_be_unknown: bool = False) -> int:
        """Reads a card, and takes it out of its deck."""
        card = self.read(table, field, may_be_unknown)
        deck = table.deck_of[card]
        if card < UNKNOWN and not table.is_unseen(card):
            raise field.refuse(f"is card {card}, which is in two places", why="two-places")
        if not table.deck_sizes[deck]:
            raise field.refuse(f"is one card more than {self.deck_names[deck]} has")
        table.remove_from_deck(card)
        return card

    def take_for_row(self, table: Decks, field: Field, deck: int) -> int:
        card = self.take(table, field)
        if table.deck_of[card] != deck:
            home = self.deck_names[table.deck_of[card]]
            raise field.refuse(f"is card {card}, which belongs to {home}")
        return card

    def read_reserved(self, table: Decks, holder: Holder, reserved: Field, blind: Field) -> None:
        held = [self.take(table, card, True) for card in reserved.items(MAX_RESERVED)]
        unseen = [self.read(table, card, True) for card in blind.items(MAX_RESERVED)]
        if not set(unseen) <= set(held):
            raise blind.refuse("names a card that is not in reserved")
        for card in held:
            holder.reserve(card, card in unseen or card >= UNKNOWN)

    def write_reserved(self, holder: Holder) -> tuple[list[int | str], list[int | str]]:
        """The values of a position's `reserved` and `blind`."""
        reserved: list[int | str] = [
            card if card < UNKNOWN else self.unknown_names[card - UNKNOWN]
            for card in holder.reserved[: holder.reserved_count]
        ]
        return reserved, [reserved[place] for place in bits.members(holder.blind)]


def known_reserved(
    in_view: Field, deck_keys: Sequence[str], unknown: Callable[[dict[str, Field]], str]
) -> dict[str, object]:
    """A position's `reserved` and `blind`, from a view's entries. `unknown` names a hidden one."""
    reserved, blind = [], []
    for entry in in_view.items(MAX_RESERVED):
        parts = entry.keyed("card", *deck_keys, "blind")
        card = parts["card"].value or unknown(parts)
        reserved.append(card)
        if parts["blind"].flag():
            blind.append(card)
    return {"reserved": reserved, "blind": blind}
