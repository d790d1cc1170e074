"""Player aids: the sums that a table shows beside a view, so that a page holds no rule."""

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rules import Json
from regalia.splendor import gems, moves, state
from regalia.splendor.cards import LEVELS, NOBLE_NEEDS, UNKNOWN
from regalia.splendor.notation import NOTATION
from regalia.splendor.player import Player
from regalia.splendor.refusals import refusal
from regalia.splendor.state import Splendor


def write_aids(table: Splendor, seat: int | None, may_move: bool) -> Json:
    known = table.clone()
    known.hide_from(table.players if seat is None else seat)
    legal = IntList()
    if may_move and known.phase == state.ACTING:
        known.list_moves(legal)
    return {
        "prices": [_prices(known, player) for player in known.seats],
        "nobles": [_noble_distances(known, player) for player in known.seats],
        "outcomes": {NOTATION.texts[move]: _outcome(known, move) for move in legal.to_list()},
        "refusals": _refusals(known, legal.to_list()) if legal.count else {},
    }


def _cards_on_offer(table: Splendor, player: Player) -> list[int]:
    return [card for card in [*table.market, *player.reserved] if 0 < card < UNKNOWN]


def _prices(table: Splendor, player: Player) -> Json:
    return {
        str(card): {
            "due": gems.present(player.due(card)),
            "lacking": gems.present(player.lacking(card)),
            "short": max(0, player.shortfall(card)),
        }
        for card in _cards_on_offer(table, player)
    }


def _noble_distances(table: Splendor, player: Player) -> Json:
    """The bonuses that the player still lacks for each noble."""
    return {
        str(noble): gems.present(gems.lacking(NOBLE_NEEDS[noble], player.bonuses))
        for noble in bits.members(table.nobles)
    }


def _outcome(table: Splendor, move: int) -> Json:
    """What follows from an action, up to the player's next choice. A purchase saves its gold."""
    after = table.clone()
    after.apply_unchecked(move)
    asks_how_to_pay = after.phase == state.PAYING
    if asks_how_to_pay:
        after.apply_unchecked(moves.PAY)
    if after.phase in (state.REFILLING, state.RESERVING_BLIND):
        after.go_on_without_refill()
    was, now = table.seats[table.seat], after.seats[table.seat]
    return {
        "pays": gems.present(was.tokens - now.tokens) if now.bonuses != was.bonuses else {},
        "asks_how_to_pay": asks_how_to_pay,
        "brings_gold": gems.gold(now.tokens) > gems.gold(was.tokens),
        "returns": max(0, -now.room()),
        "nobles": bits.members(table.nobles & now.nobles_met),
    }


def _refusals(table: Splendor, legal: list[int]) -> Json:
    """Why each action that a player could point at is illegal."""
    tried = [
        *range(moves.RESERVE),
        *(moves.RESERVE - 1 + card for card in table.market if card),
        *range(moves.RESERVE_DECK, moves.RESERVE_DECK + LEVELS),
        *(moves.BUY - 1 + card for card in _cards_on_offer(table, table.seats[table.seat])),
    ]
    return {NOTATION.texts[m]: refusal(table, m).cause() for m in tried if m not in legal}
