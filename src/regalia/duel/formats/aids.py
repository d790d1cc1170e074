"""Player aids: figures derived from a view, so that the web pages need not know any rule."""

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.schemas import Cause
from regalia.duel.formats.notation import NOTATION
from regalia.duel.formats.refusals import refusal
from regalia.duel.formats.schemas import DuelAids, DuelOutcome
from regalia.duel.formats.view import cards_on_offer, write_price
from regalia.duel.rules.pieces import grid
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.player import royals_earned
from regalia.duel.rules.state import Duel
from regalia.jewels import gems


def write_aids(table: Duel, seat: int | None, may_move: bool) -> DuelAids:
    known = table.clone()
    known.hide_from(table.players if seat is None else seat)
    legal = IntList()
    if may_move and known.phase == phases.ACTING:
        known.list_moves(legal)
    listed = legal.to_list()
    places = bits.members(known.board.gaps)[: gems.total(known.bag)]
    return {
        "prices": [
            {str(card): write_price(player, card) for card in cards_on_offer(known, player)}
            for player in known.seats
        ],
        "refill": [grid.NAMES[grid.SPIRAL[place]] for place in places],
        "outcomes": {NOTATION.texts[move]: _outcome(known, move) for move in listed},
        "refusals": _refusals(known, listed) if listed else {},
    }


def _outcome(table: Duel, move: int) -> DuelOutcome:
    """What a move would lead to. A purchase is assumed to be paid with the least gold."""
    after = table.clone()
    after.apply_unchecked(move)
    asks_how_to_pay = after.phase == phases.PAYING
    if asks_how_to_pay:
        after.apply_unchecked(moves.PAY)
    was, now = table.player(), after.seats[table.seat]
    return {
        "pays": gems.present(after.bag - table.bag),
        "asks_how_to_pay": asks_how_to_pay,
        "gives_privilege": after.seats[1 - table.seat].privileges > table.rival().privileges,
        "returns": max(0, -now.room()),
        "brings_royal": royals_earned(now.crowns) > royals_earned(was.crowns),
    }


def _refusals(table: Duel, legal: list[int]) -> dict[str, Cause]:
    """Why each move that a player could point at is illegal. A privilege's cell is any gem's."""
    gold = bits.members(table.board.cells_with(gems.GOLD))
    tried = [
        moves.REPLENISH,
        moves.RESERVE_DECK,
        *(moves.on_cell(moves.PRIVILEGE, cell) for cell in bits.members(table.board.takable())[:1]),
        *(moves.on_cell(moves.GOLD, cell) for cell in gold),
        *(moves.on_card(moves.BUY, card) for card in cards_on_offer(table, table.player())),
    ]
    refused = [move for move in tried if move not in legal]
    return {NOTATION.texts[move]: refusal(table, move).cause() for move in refused}
