"""Cards, decks and nobles as a position names them. Each piece can lie in one place."""

from regalia.core import bits
from regalia.core.fields import Field
from regalia.jewels.fields import CardFields, read_id
from regalia.splendor.formats.piece_names import card_named, noble_named
from regalia.splendor.formats.schemas import Dealing, OfDeck
from regalia.splendor.rules.pieces.cards import DECKS, LEVELS
from regalia.splendor.rules.play.table import ORIENT, ORIENT_ROW, ROW, Table, deck_of_slot

CARD_FIELDS = CardFields(
    card_named,
    [f"?{'orient-' * (deck >= LEVELS)}{deck % LEVELS + 1}" for deck in range(DECKS)],
    [f"{'the Orient of ' * (deck >= LEVELS)}level {deck % LEVELS + 1}" for deck in range(DECKS)],
)
read_card = CARD_FIELDS.read
take_card = CARD_FIELDS.take


def row_length(deck: int) -> int:
    return ROW if deck < LEVELS else ORIENT_ROW


def write_deck(deck: int) -> OfDeck:
    return {"level": deck + 1} if deck < LEVELS else {"level": deck + 1 - LEVELS, "orient": True}


def read_deck(table: Table, fields: dict[str, Field]) -> int:
    if fields["orient"].flag() and not table.has(ORIENT):
        raise fields["orient"].refuse("names a deck that is not in this game")
    return fields["level"].number(1, LEVELS) - 1 + LEVELS * fields["orient"].flag()


def write_slot(slot: int) -> Dealing:
    return {**write_deck(deck_of_slot(slot)), "column": slot % ROW}


def write_rows(table: Table, first_deck: int) -> list[list[int | None]]:
    return [
        [table.market[deck * ROW + column] or None for column in range(row_length(deck))]
        for deck in range(first_deck, first_deck + LEVELS)
    ]


def read_rows(table: Table, rows: Field, first_deck: int) -> None:
    for deck, row in enumerate(rows.items(LEVELS, LEVELS), first_deck):
        for column, field in enumerate(row.items(row_length(deck))):
            if not field.is_absent:
                table.lay(deck * ROW + column, CARD_FIELDS.take_for_row(table, field, deck))


def read_noble(table: Table, field: Field) -> int:
    noble = read_id(field, noble_named, table.noble_count())
    places = [table.nobles, *(player.nobles | player.claimed for player in table.seats)]
    if any(bits.has(nobles, noble) for nobles in places):
        raise field.refuse(f"is noble {noble}, who is in two places", why="two-places")
    return noble
