"""What one seat knows, and the way back from that to a state with unknown cards."""

from typing import cast

from regalia.core import bits
from regalia.core.fields import Field
from regalia.duel.formats import piece_fields, position, turn_fields
from regalia.duel.formats.schemas import (
    DuelCardPrice,
    DuelPlayer,
    DuelPrice,
    DuelReservedCard,
    DuelResult,
    DuelView,
    Victory,
)
from regalia.duel.rules.pieces.cards import LEVEL, LEVELS
from regalia.duel.rules.play import ending, phases
from regalia.duel.rules.play.player import BY_COLOUR, BY_CROWNS, BY_POINTS, Player
from regalia.duel.rules.play.table import PLAYERS, REVISION
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.jewels.fields import known_reserved
from regalia.jewels.holder import UNKNOWN

_VICTORIES: dict[int, Victory] = {BY_POINTS: "points", BY_CROWNS: "crowns", BY_COLOUR: "colour"}
_DERIVED_KEYS = ("seat", "round", "bag", "supply", "royals", "decks", "prices", "result")
_DERIVED_PLAYER_KEYS = ("bonuses", "points", "crowns", "colour_points")


def write_view(table: Duel, seat: int | None) -> DuelView:
    view = {
        **position.write_table(table),
        "players": [_player(table, player, at == seat) for at, player in enumerate(table.seats)],
        "phase": turn_fields.PHASES[table.phase],
        "replenished": table.has_replenished,
        "purchase": turn_fields.write_purchase(table),
        "effect": table.effect or None,
        "extra_turn": table.has_extra_turn,
        "dealing": turn_fields.write_dealing(table),
        "seat": seat,
        "round": table.round(),
        "bag": gems.by_name(table.bag, len(gems.KINDS)),
        "supply": table.privileges_in_supply(),
        "royals": bits.members(table.royals_left()),
        "decks": list(table.deck_sizes),
        "prices": [] if seat is None else _prices(table, table.seats[seat]),
        "result": _result(table) if table.phase == phases.FINISHED else None,
    }
    return cast(DuelView, view)


def _player(table: Duel, player: Player, is_viewer: bool) -> DuelPlayer:
    reserved: list[DuelReservedCard] = []
    for place in range(player.reserved_count):
        card = player.reserved[place]
        known = int(card) if player.shows_reserved(place, is_viewer) else None
        blind = bits.has(player.blind, place)
        reserved.append({"card": known, "level": LEVEL[card] + 1, "blind": blind})
    return {
        **piece_fields.write_open_holdings(table, player),
        "reserved": reserved,
        "bonuses": gems.by_name(player.bonuses),
        "points": player.points,
        "crowns": player.crowns,
        "colour_points": gems.by_name(player.colour_points),
    }


def cards_on_offer(table: Duel, player: Player) -> list[int]:
    return [card for card in [*table.pyramid, *player.reserved] if 0 < card < UNKNOWN]


def write_price(player: Player, card: int) -> DuelPrice:
    price: DuelPrice = {
        "due": gems.present(player.due(card)),
        "lacking": gems.present(player.lacking(card)),
        "short": max(0, player.shortfall(card)),
    }
    if player.has_nothing_to_copy(card):
        price["barred"] = "nothing-to-copy"
    return price


def _prices(table: Duel, player: Player) -> list[DuelCardPrice]:
    return [{"card": card, **write_price(player, card)} for card in cards_on_offer(table, player)]


def _result(table: Duel) -> DuelResult:
    winners = bits.members(table.winners())
    result: DuelResult = {
        "winners": winners,
        "scores": [player.points for player in table.seats],
        "reason": "turn-limit",
    }
    if ending.has_won(table, winners[0]):
        result["reason"] = _VICTORIES.get(table.seats[winners[0]].victory(), "hoarding")
    return result


def read_view(view: Field) -> Duel:
    fields = view.keyed(*position.KEYS, *_DERIVED_KEYS)
    known = {key: fields[key].value for key in position.KEYS}
    players = fields["players"].items(PLAYERS, PLAYERS)
    known["players"] = [_read_player(player) for player in players]
    return position.read_position(Field(known, view.path, view.error), REVISION)


def _read_player(player: Field) -> dict[str, object]:
    fields = player.keyed(*piece_fields.OPEN_KEYS, *_DERIVED_PLAYER_KEYS, "reserved")
    held: dict[str, object] = {key: fields[key].value for key in piece_fields.OPEN_KEYS}
    return held | known_reserved(fields["reserved"], ("level",), _unknown)


def _unknown(parts: dict[str, Field]) -> str:
    return piece_fields.CARD_FIELDS.unknown_names[parts["level"].number(1, LEVELS) - 1]
