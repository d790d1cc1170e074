"""What one seat knows, and the way back from that to a state with unknown cards."""

from regalia.core import bits
from regalia.core.fields import Field
from regalia.splendor.formats import position
from regalia.splendor.formats.schemas import (
    CardPrice,
    Price,
    ReservedCard,
    SplendorPlayer,
    SplendorResult,
    SplendorView,
)
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import LEVEL, LEVELS, UNKNOWN
from regalia.splendor.play import ending, phases
from regalia.splendor.play.player import MAX_RESERVED, Player
from regalia.splendor.play.table import REVISION
from regalia.splendor.state import Splendor

_DERIVED_KEYS = ("seat", "last_round", "bank", "decks", "prices", "result")


def write_view(table: Splendor, seat: int | None) -> SplendorView:
    players = [_player(player, at == seat) for at, player in enumerate(table.seats)]
    return {
        **position.write_table(table),
        "phase": position.PHASES[table.phase],
        "passes": table.passes,
        "purchase": position.write_purchase(table),
        "dealing": position.write_dealing(table),
        "seat": seat,
        "last_round": ending.is_goal_reached(table),
        "bank": gems.by_name(table.bank, len(gems.NAMES)),
        "decks": list(table.deck_sizes),
        "players": players,
        "prices": [] if seat is None else _prices(table, table.seats[seat]),
        "result": _result(table) if table.phase == phases.FINISHED else None,
    }


def _player(player: Player, is_viewer: bool) -> SplendorPlayer:
    reserved: list[ReservedCard] = []
    for place in range(player.reserved_count):
        card, blind = player.reserved[place], bits.has(player.blind, place)
        is_known = card < UNKNOWN and (is_viewer or not blind)
        reserved.append(
            {"card": card if is_known else None, "level": LEVEL[card] + 1, "blind": blind}
        )
    return {
        "tokens": gems.by_name(player.tokens, len(gems.NAMES)),
        "bonuses": gems.by_name(player.bonuses),
        "points": player.points,
        "cards": player.cards(),
        "nobles": bits.members(player.nobles),
        "reserved": reserved,
    }


def cards_on_offer(table: Splendor, player: Player) -> list[int]:
    return [card for card in [*table.market, *player.reserved] if 0 < card < UNKNOWN]


def write_price(player: Player, card: int) -> Price:
    return {
        "due": gems.present(player.due(card)),
        "lacking": gems.present(player.lacking(card)),
        "short": max(0, player.shortfall(card)),
    }


def _prices(table: Splendor, player: Player) -> list[CardPrice]:
    return [{"card": card, **write_price(player, card)} for card in cards_on_offer(table, player)]


def _result(table: Splendor) -> SplendorResult:
    scores = [player.points for player in table.seats]
    winners = bits.members(table.winners())
    return {
        "winners": winners,
        "scores": scores,
        "reason": "target"
        if ending.is_goal_reached(table)
        else "passes"
        if table.passes == table.players
        else "round-limit",
        "tie_break": scores.count(max(scores)) > len(winners),
    }


def read_view(view: Field) -> Splendor:
    fields = view.keyed(*position.KEYS, *_DERIVED_KEYS)
    known = {key: fields[key].value for key in position.KEYS}
    known["players"] = [_read_player(player) for player in fields["players"].items(4, 2)]
    return position.read_position(Field(known, view.path, view.error), REVISION)


def _read_player(player: Field) -> dict[str, object]:
    fields = player.keyed("tokens", "bonuses", "points", "cards", "nobles", "reserved")
    reserved, blind = [], []
    for entry in fields["reserved"].items(MAX_RESERVED):
        parts = entry.keyed("card", "level", "blind")
        card = parts["card"].value or f"?{parts['level'].number(1, LEVELS)}"
        reserved.append(card)
        if parts["blind"].flag():
            blind.append(card)
    held = {key: fields[key].value for key in ("tokens", "cards", "nobles")}
    return held | {"reserved": reserved, "blind": blind}
