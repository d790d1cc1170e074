"""Player aids: the sums that a table shows beside a view, so that a page holds no rule."""

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.schemas import Cause
from regalia.splendor.formats.notation import NOTATION
from regalia.splendor.formats.refusals import refusal
from regalia.splendor.formats.schemas import (
    Counts,
    Outcome,
    Price,
    SplendorAids,
)
from regalia.splendor.formats.view import cards_on_offer, write_price
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import LEVELS
from regalia.splendor.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.play import ending, moves, phases
from regalia.splendor.play.player import Player
from regalia.splendor.state import Splendor


def write_aids(table: Splendor, seat: int | None, may_move: bool) -> SplendorAids:
    known = table.clone()
    known.hide_from(table.players if seat is None else seat)
    legal = IntList()
    if may_move and known.phase == phases.ACTING:
        known.list_moves(legal)
    return {
        "prices": [_prices(known, player) for player in known.seats],
        "nobles": [_noble_distances(known, player) for player in known.seats],
        "outcomes": {NOTATION.texts[move]: _outcome(known, move) for move in legal.to_list()},
        "refusals": _refusals(known, legal.to_list()) if legal.count else {},
    }


def _prices(table: Splendor, player: Player) -> dict[str, Price]:
    return {str(card): write_price(player, card) for card in cards_on_offer(table, player)}


def _noble_distances(table: Splendor, player: Player) -> dict[str, Counts]:
    """The bonuses that the player still lacks for each noble."""
    return {
        str(noble): gems.present(gems.lacking(NOBLE_NEEDS[noble], player.bonuses))
        for noble in bits.members(table.nobles)
    }


def _outcome(table: Splendor, move: int) -> Outcome:
    """A purchase is taken to save its gold."""
    after = table.clone()
    after.apply_unchecked(move)
    asks_how_to_pay = after.phase == phases.PAYING
    if asks_how_to_pay:
        after.apply_unchecked(moves.PAY)
    if after.phase in (phases.REFILLING, phases.RESERVING_BLIND):
        after.go_on_without_refill()
    was, now = table.player(), after.seats[table.seat]
    return {
        "pays": gems.present(was.tokens - now.tokens) if now.bonuses != was.bonuses else {},
        "asks_how_to_pay": asks_how_to_pay,
        "brings_gold": gems.gold(now.tokens) > gems.gold(was.tokens),
        "returns": max(0, -now.room()),
        "nobles": bits.members(ending.visitors(table, now)),
    }


def _refusals(table: Splendor, legal: list[int]) -> dict[str, Cause]:
    """Why each action that a player could point at is illegal."""
    tried = [
        *range(moves.RESERVE),
        *(moves.RESERVE - 1 + card for card in table.market if card),
        *range(moves.RESERVE_DECK, moves.RESERVE_DECK + LEVELS),
        *(moves.BUY - 1 + card for card in cards_on_offer(table, table.player())),
    ]
    return {NOTATION.texts[m]: refusal(table, m).cause() for m in tried if m not in legal}
