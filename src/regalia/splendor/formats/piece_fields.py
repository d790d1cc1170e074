"""Cards, decks, nobles and tokens as a position names them. Each piece can lie in one place."""

from collections.abc import Callable

from regalia.core import bits
from regalia.core.errors import quoted
from regalia.core.fields import Field
from regalia.core.text import MAX_MOVE_LENGTH, words
from regalia.splendor.formats.piece_names import BadName, card_named, noble_named
from regalia.splendor.formats.schemas import Dealing, OfDeck
from regalia.splendor.rules.pieces import gems
from regalia.splendor.rules.pieces.cards import ALL_CARDS, CARDS, DECK, DECKS, LEVELS, UNKNOWN
from regalia.splendor.rules.play.player import MAX_TOKENS
from regalia.splendor.rules.play.table import ORIENT, ORIENT_ROW, ROW, Table, deck_of_slot

UNKNOWN_NAMES = [f"?{'orient-' * (deck >= LEVELS)}{deck % LEVELS + 1}" for deck in range(DECKS)]


def deck_name(deck: int) -> str:
    return f"{'the Orient of ' * (deck >= LEVELS)}level {deck % LEVELS + 1}"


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
            if field.is_absent:
                continue
            card = take_card(table, field)
            if DECK[card] != deck:
                raise field.refuse(f"is card {card}, which belongs to {deck_name(DECK[card])}")
            table.lay(deck * ROW + column, card)


def read_card(table: Table, field: Field, may_be_unknown: bool = False) -> int:
    if may_be_unknown and isinstance(field.value, str) and "?" in field.value:
        return UNKNOWN + UNKNOWN_NAMES.index(field.name(UNKNOWN_NAMES[: table.decks]))
    return _read_id(field, card_named, ALL_CARDS if table.has(ORIENT) else CARDS)


def _read_id(field: Field, named: Callable[[list[str], int], int | None], count: int) -> int:
    """Reads a piece that is given by its id or by its name."""
    if not isinstance(field.value, str) or len(field.value) > MAX_MOVE_LENGTH:
        return field.number(1, count)
    try:
        return named(words(field.value), count) or field.number(1, count)
    except BadName as fault:
        reason = f"cannot be {quoted(field.value)}: {fault.reason}"
        raise field.refuse(reason, **fault.details) from None


def take_card(table: Table, field: Field, may_be_unknown: bool = False) -> int:
    card = read_card(table, field, may_be_unknown)
    if card < UNKNOWN and not table.is_unseen(card):
        raise field.refuse(f"is card {card}, which is in two places", why="two-places")
    if not table.deck_sizes[DECK[card]]:
        raise field.refuse(f"is one card more than {deck_name(DECK[card])} has")
    table.remove_from_deck(card)
    return card


def read_noble(table: Table, field: Field) -> int:
    noble = _read_id(field, noble_named, table.noble_count())
    places = [table.nobles, *(player.nobles | player.claimed for player in table.seats)]
    if any(bits.has(nobles, noble) for nobles in places):
        raise field.refuse(f"is noble {noble}, who is in two places", why="two-places")
    return noble


def read_tokens(field: Field) -> int:
    counts = field.keyed(*gems.NAMES).values()
    return gems.pack([count.number(0, MAX_TOKENS, 0) for count in counts])
