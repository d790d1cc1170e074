"""What one seat knows, and the way back from that to a state with unknown cards."""

from typing import cast

from regalia.core import bits
from regalia.core.fields import Field
from regalia.jewels import gems
from regalia.jewels.fields import known_reserved
from regalia.jewels.holder import UNKNOWN
from regalia.splendor.formats import expansion_fields, piece_fields, position, turn_fields
from regalia.splendor.formats.schemas import (
    CardPrice,
    Price,
    ReservedCard,
    SplendorPlayer,
    SplendorResult,
    SplendorView,
)
from regalia.splendor.rules.expansions import orient, strongholds
from regalia.splendor.rules.pieces.cards import DECK, LEVELS
from regalia.splendor.rules.play import ending, phases
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import CITIES, ORIENT, REVISION
from regalia.splendor.rules.state import Splendor

_DERIVED_KEYS = ("seat", "last_round", "bank", "decks", "orient_decks", "prices", "result")


def write_view(table: Splendor, seat: int | None) -> SplendorView:
    players = [_player(table, player, at == seat) for at, player in enumerate(table.seats)]
    decks = list(table.deck_sizes)
    view = {
        **position.write_table(table),
        "phase": turn_fields.PHASES[table.phase],
        "passes": table.passes,
        "purchase": turn_fields.write_purchase(table),
        "dealing": turn_fields.write_dealing(table),
        "seat": seat,
        "last_round": ending.is_goal_reached(table),
        "bank": gems.by_name(table.bank, len(gems.NAMES)),
        "decks": decks[:LEVELS],
        "players": players,
        "prices": [] if seat is None else _prices(table, table.seats[seat]),
        "result": _result(table) if table.phase == phases.FINISHED else None,
    }
    if table.has(ORIENT):
        view["orient_decks"] = decks[LEVELS:]
    return cast(SplendorView, view)


def _player(table: Splendor, player: Player, is_viewer: bool) -> SplendorPlayer:
    reserved: list[ReservedCard] = []
    for place in range(player.reserved_count):
        card, blind = player.reserved[place], bits.has(player.blind, place)
        is_known = player.shows_reserved(place, is_viewer)
        deck = piece_fields.write_deck(DECK[card])
        reserved.append({"card": card if is_known else None, **deck, "blind": blind})
    written: SplendorPlayer = {
        "tokens": gems.by_name(player.tokens, len(gems.NAMES)),
        "bonuses": gems.by_name(player.bonuses),
        "points": player.points,
        "cards": player.cards(),
        "nobles": bits.members(player.nobles),
        "reserved": reserved,
    }
    if not table.expansions:
        return written
    return {**written, **expansion_fields.write_player(table, player)}


def cards_on_offer(table: Splendor, player: Player) -> list[int]:
    return [card for card in [*table.market, *player.reserved] if 0 < card < UNKNOWN]


def write_price(table: Splendor, player: Player, card: int) -> Price:
    price: Price = {
        "due": gems.present(player.due(card)),
        "lacking": gems.present(player.lacking(card)),
        "short": max(0, player.shortfall(card)),
    }
    if not table.expansions:
        return price
    if strongholds.bars(table, player, card):
        price["barred"] = "occupied"
    elif not orient.allows(player, card):
        price["barred"] = "nothing-to-copy" if orient.is_copy(card) else "too-few-to-discard"
    return price


def _prices(table: Splendor, player: Player) -> list[CardPrice]:
    offered = cards_on_offer(table, player)
    return [{"card": card, **write_price(table, player, card)} for card in offered]


def _result(table: Splendor) -> SplendorResult:
    winners = bits.members(table.winners())
    ranks = [(player.city != 0, player.points) for player in table.seats]
    result: SplendorResult = {
        "winners": winners,
        "scores": [player.points for player in table.seats],
        "reason": "passes" if table.passes == table.players else "round-limit",
        "tie_break": ranks.count(max(ranks)) > len(winners),
    }
    if ending.is_goal_reached(table):
        result["reason"] = "city" if table.has(CITIES) else "target"
    return result


def read_view(view: Field) -> Splendor:
    fields = view.keyed(*position.KEYS, *_DERIVED_KEYS)
    known = {key: fields[key].value for key in position.KEYS}
    known["players"] = [_read_player(player) for player in fields["players"].items(4, 2)]
    return position.read_position(Field(known, view.path, view.error), REVISION)


def _read_player(player: Field) -> dict[str, object]:
    as_they_are = ("tokens", "cards", "nobles", *expansion_fields.PLAYER_KEYS)
    fields = player.keyed(*as_they_are, "bonuses", "points", "reserved")
    held: dict[str, object] = {key: fields[key].value for key in as_they_are}
    return held | known_reserved(fields["reserved"], ("level", "orient"), _unknown)


def _unknown(parts: dict[str, Field]) -> str:
    level = parts["level"].number(1, LEVELS) - 1
    return piece_fields.CARD_FIELDS.unknown_names[level + LEVELS * parts["orient"].flag()]
