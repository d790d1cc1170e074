"""The board, the pyramid and the players' holdings, as a position has them."""

from regalia.core import bits
from regalia.core.errors import quoted
from regalia.core.fields import Field
from regalia.core.text import MAX_MOVE_LENGTH, words
from regalia.duel.formats.card_names import card_named
from regalia.duel.formats.schemas import OpenHoldings
from regalia.duel.rules.pieces.cards import BONUS, CARDS, JOKER, LEVELS, ROYALS
from regalia.duel.rules.pieces.grid import SIDE, STRIDE
from regalia.duel.rules.play.ending import HOARDING_LIMIT
from regalia.duel.rules.play.player import Player
from regalia.duel.rules.play.table import ALL_TOKENS, FIRST_SLOT, PRIVILEGES, Table
from regalia.jewels import gems
from regalia.jewels.fields import CardFields, check_supply, read_tokens
from regalia.jewels.schemas import GEMS

# The letter of each kind of token. The last, at index EMPTY, is an empty cell's.
LETTERS = "wbgrk*p."
CARD_FIELDS = CardFields(
    card_named,
    [f"?{level + 1}" for level in range(LEVELS)],
    [f"level {level + 1}" for level in range(LEVELS)],
)
OPEN_KEYS = ("tokens", "privileges", "cards", "jokers", "royals", "hoarding")


def write_board(table: Table) -> list[str]:
    board = table.board
    return [
        "".join([LETTERS[board.kind_at(column * STRIDE + row)] for column in range(SIDE)])
        for row in range(SIDE)
    ]


def read_board(table: Table, rows: Field) -> None:
    for row, field in enumerate(rows.items(SIDE, SIDE)):
        is_text = isinstance(field.value, str) and len(field.value) <= MAX_MOVE_LENGTH
        letters = "".join(words(field.value)) if is_text else ""
        if len(letters) != SIDE or not set(letters) <= set(LETTERS):
            wanted = f"{SIDE} of the letters {' '.join(LETTERS)}"
            raise field.refuse(f"must be {wanted}, not {quoted(field.value)}")
        for column, letter in enumerate(letters):
            if letter != LETTERS[-1]:
                _take_from_bag(table, field, gems.one(LETTERS.index(letter)))
                table.board.put(column * STRIDE + row, LETTERS.index(letter))


def _take_from_bag(table: Table, field: Field, tokens: int) -> None:
    check_supply(field, tokens, table.bag, ALL_TOKENS)
    table.bag -= tokens


def write_pyramid(table: Table) -> list[list[int | None]]:
    return [
        [table.pyramid[slot] or None for slot in range(FIRST_SLOT[level], FIRST_SLOT[level + 1])]
        for level in range(LEVELS)
    ]


def read_pyramid(table: Table, rows: Field) -> None:
    for level, row in enumerate(rows.items(LEVELS, LEVELS)):
        first = FIRST_SLOT[level]
        for slot, field in enumerate(row.items(FIRST_SLOT[level + 1] - first), first):
            if not field.is_absent:
                table.lay(slot, CARD_FIELDS.take_for_row(table, field, level))


def jokers_of(player: Player) -> list[int]:
    return [card for card in player.cards() if BONUS[card] == JOKER]


def write_open_holdings(table: Table, player: Player) -> OpenHoldings:
    colours = {card: player.colour_of_joker(card) for card in jokers_of(player)}
    holdings: OpenHoldings = {
        "tokens": gems.by_name(player.tokens, len(gems.KINDS)),
        "privileges": player.privileges,
        "cards": player.cards(),
        "jokers": {str(card): GEMS[colour] for card, colour in colours.items() if colour >= 0},
        "royals": bits.members(player.royals),
    }
    if table.hoarding_loses:
        holdings["hoarding"] = player.hoarding
    return holdings


def read_player(table: Table, player: Player, field: Field) -> None:
    fields = field.keyed(*OPEN_KEYS, "reserved", "blind")
    player.tokens = read_tokens(fields["tokens"], gems.KINDS)
    _take_from_bag(table, fields["tokens"], player.tokens)
    player.privileges = fields["privileges"].number(0, PRIVILEGES, 0)
    if table.privileges_in_supply() < 0:
        reason = f"brings the privileges held above the game's {PRIVILEGES}"
        raise fields["privileges"].refuse(reason, why="privileges", count=PRIVILEGES)
    for card in fields["cards"].items(CARDS):
        player.gain_card(CARD_FIELDS.take(table, card))
    _read_jokers(player, fields["jokers"])
    for entry in fields["royals"].items(ROYALS):
        royal = entry.number(1, ROYALS)
        if not bits.has(table.royals_left(), royal):
            raise entry.refuse(f"is royal {royal}, who is in two places", why="two-places")
        player.gain_royal(royal)
    CARD_FIELDS.read_reserved(table, player, fields["reserved"], fields["blind"])
    player.hoarding = fields["hoarding"].number(0, HOARDING_LIMIT, 0)
    if player.hoarding and not table.hoarding_loses:
        raise fields["hoarding"].refuse("belongs to the option hoarding_loses, which is off")


def _read_jokers(player: Player, given: Field) -> None:
    owned = jokers_of(player)
    if given.value and not owned:
        raise given.refuse("names a joker, and the player has bought none")
    printed_bonuses = player.bonuses
    for card, field in given.keyed(*map(str, owned)).items():
        if field.is_absent:
            continue
        colour = GEMS.index(field.name(GEMS))
        if not gems.count(printed_bonuses, colour):
            reason = f"is {GEMS[colour]}, and the player has no {GEMS[colour]} card to copy"
            raise field.refuse(reason, why="joker-colour", gem=GEMS[colour])
        player.colour_joker(int(card), colour)
