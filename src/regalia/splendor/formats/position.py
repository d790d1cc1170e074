"""Positions: the full state as JSON-ready data, and the checks that refuse an impossible one."""

from typing import cast

from regalia.core import bits
from regalia.core.fields import Field
from regalia.jewels import gems
from regalia.jewels.fields import check_supply, read_tokens
from regalia.jewels.holder import MAX_TOKENS
from regalia.splendor.formats import expansion_fields, options, turn_fields
from regalia.splendor.formats import piece_fields as pieces
from regalia.splendor.formats.schemas import Holdings, OpenTable, SplendorPosition
from regalia.splendor.rules.expansions import orient
from regalia.splendor.rules.pieces.cards import ALL_CARDS, NO_COLOUR
from regalia.splendor.rules.play import phases
from regalia.splendor.rules.play.ending import MAX_ROUNDS
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import CITIES, full_bank
from regalia.splendor.rules.state import Splendor

KEYS = (
    *("game", "options", "round", "to_move", "market", "nobles", "players"),
    *turn_fields.KEYS,
    *expansion_fields.TABLE_KEYS,
)
_PLAYER_KEYS = ("tokens", "cards", "reserved", "blind", "nobles", *expansion_fields.PLAYER_KEYS)


def write_table(table: Splendor) -> OpenTable:
    written: OpenTable = {
        "game": "splendor",
        "options": options.write_options(table),
        "round": table.round,
        "to_move": None if table.phase == phases.FINISHED else table.seat,
        "market": pieces.write_rows(table, 0),
        "nobles": bits.members(table.nobles),
    }
    if not table.expansions:
        return written
    return {**written, **expansion_fields.write_table(table), **turn_fields.write_steps(table)}


def write_position(table: Splendor) -> SplendorPosition:
    players = [_write_player(table, player) for player in table.seats]
    position = cast(SplendorPosition, {**write_table(table), "players": players})
    if table.phase != phases.ACTING:
        position["phase"] = turn_fields.PHASES[table.phase]
    if table.passes:
        position["passes"] = table.passes
    if purchase := turn_fields.write_purchase(table):
        position["purchase"] = purchase
    if deal := turn_fields.write_dealing(table):
        position["dealing"] = deal
    return position


def _write_player(table: Splendor, player: Player) -> Holdings:
    reserved, blind = pieces.CARD_FIELDS.write_reserved(player)
    return {
        "tokens": gems.by_name(player.tokens, len(gems.NAMES)),
        "cards": player.cards(),
        "reserved": reserved,
        "blind": blind,
        "nobles": bits.members(player.nobles),
        **expansion_fields.write_player(table, player),
    }


def read_position(position: Field, revision: int) -> Splendor:
    fields = position.keyed(*KEYS)
    fields["game"].name(["splendor"])
    players = fields["players"].items(4, 2)
    table = options.new_table(len(players), options.read_options(fields["options"]), revision)
    table.round = fields["round"].number(1, MAX_ROUNDS, 1)
    table.seat = fields["to_move"].number(0, table.players - 1, 0)
    pieces.read_rows(table, fields["market"], 0)
    for noble in fields["nobles"].items(table.players + 1):
        table.nobles |= bits.only(pieces.read_noble(table, noble))
    expansion_fields.read_table(table, fields)
    for player, field in zip(table.seats, players, strict=True):
        _read_player(table, player, field)
    if table.has(CITIES) and (table.nobles or any(p.nobles or p.claimed for p in table.seats)):
        raise position.refuse("has a noble, and a game with cities has none")
    turn_fields.read_turn(table, fields)
    for seat, field in enumerate(players):
        _check_player(table, seat, field)
    return table


def _read_player(table: Splendor, player: Player, field: Field) -> None:
    fields = field.keyed(*_PLAYER_KEYS)
    player.tokens = read_tokens(fields["tokens"])
    check_supply(fields["tokens"], player.tokens, table.bank, full_bank(table.players))
    table.bank -= player.tokens
    for card in fields["cards"].items(ALL_CARDS):
        player.gain_card(pieces.take_card(table, card))
    for noble in fields["nobles"].items(table.players + 1):
        player.gain_noble(pieces.read_noble(table, noble))
    pieces.CARD_FIELDS.read_reserved(table, player, fields["reserved"], fields["blind"])
    if table.expansions or any(fields[key].value for key in expansion_fields.PLAYER_KEYS):
        expansion_fields.read_player(table, player, fields)


def _check_player(table: Splendor, seat: int, field: Field) -> None:
    """Refuses too many tokens, or a copy card with no colour, unless the turn explains it."""
    player = table.seats[seat]
    held = gems.total(player.tokens)
    if held > MAX_TOKENS + (turn_fields.tokens_just_taken(table) if seat == table.seat else 0):
        reason = f"holds {held} tokens, and the limit is {MAX_TOKENS}"
        raise field.refuse(reason, why="tokens", count=held)
    for card in expansion_fields.copy_cards(player) if player.orient_cards else []:
        if orient.colour_of(player, card) == NO_COLOUR and card != table.effect:
            raise field.refuse(f"owns the copy card {card}, and copies gives it no colour")
