"""Positions: the full state as JSON-ready data."""

from typing import cast

from regalia.core.fields import Field
from regalia.duel.formats import options, turn_fields
from regalia.duel.formats import piece_fields as pieces
from regalia.duel.formats.possibility import check_possible
from regalia.duel.formats.schemas import DuelHoldings, DuelPosition, DuelTable
from regalia.duel.rules.play import phases
from regalia.duel.rules.play.ending import MAX_TURNS
from regalia.duel.rules.play.player import Player
from regalia.duel.rules.play.table import PLAYERS
from regalia.duel.rules.state import Duel

KEYS = ("game", "options", "turn", "to_move", "board", "pyramid", "players", *turn_fields.KEYS)


def write_table(table: Duel) -> DuelTable:
    return {
        "game": "splendor-duel",
        "options": options.write_options(table),
        "turn": table.turn,
        "to_move": None if table.phase == phases.FINISHED else table.seat,
        "board": pieces.write_board(table),
        "pyramid": pieces.write_pyramid(table),
    }


def write_position(table: Duel) -> DuelPosition:
    players = [_write_player(table, player) for player in table.seats]
    position = cast(DuelPosition, {**write_table(table), "players": players})
    if table.phase != phases.ACTING:
        position["phase"] = turn_fields.PHASES[table.phase]
    if table.has_replenished:
        position["replenished"] = True
    if purchase := turn_fields.write_purchase(table):
        position["purchase"] = purchase
    if table.effect:
        position["effect"] = table.effect
    if table.has_extra_turn:
        position["extra_turn"] = True
    if dealing := turn_fields.write_dealing(table):
        position["dealing"] = dealing
    return position


def _write_player(table: Duel, player: Player) -> DuelHoldings:
    reserved, blind = pieces.CARD_FIELDS.write_reserved(player)
    return {**pieces.write_open_holdings(table, player), "reserved": reserved, "blind": blind}


def read_position(position: Field, revision: int) -> Duel:
    fields = position.keyed(*KEYS)
    fields["game"].name(["splendor-duel"])
    players = fields["players"].items(PLAYERS, PLAYERS)
    table = options.new_table(options.read_options(fields["options"]), revision)
    table.turn = fields["turn"].number(1, MAX_TURNS, 1)
    table.seat = fields["to_move"].number(0, PLAYERS - 1, 0)
    pieces.read_board(table, fields["board"])
    pieces.read_pyramid(table, fields["pyramid"])
    for player in table.seats:
        player.privileges = 0
    for player, field in zip(table.seats, players, strict=True):
        pieces.read_player(table, player, field)
    turn_fields.read_turn(table, fields)
    check_possible(table, fields, players)
    return table
