"""Player aids: figures derived from a view, so that the web pages need not know any rule."""

from regalia.core import bits
from regalia.core.schemas import Cause
from regalia.core.state import legal_in
from regalia.duel.formats.notation import NOTATION
from regalia.duel.formats.refusals import refusal
from regalia.duel.formats.schemas import DuelAids, DuelOutcome
from regalia.duel.formats.view import cards_on_offer, write_price
from regalia.duel.rules import turn
from regalia.duel.rules.pieces import grid
from regalia.duel.rules.pieces.cards import LEVELS
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.player import royals_earned
from regalia.duel.rules.state import Duel
from regalia.jewels import gems


def write_aids(table: Duel, seat: int | None, may_move: bool) -> DuelAids:
    known = table.clone()
    known.hide_from(table.players if seat is None else seat)
    listed = legal_in(known) if may_move and known.phase == phases.ACTING else []
    places = bits.members(known.board.gaps)[: gems.total(known.bag)]
    return {
        "prices": [
            {str(card): write_price(player, card) for card in cards_on_offer(known, player)}
            for player in known.seats
        ],
        "refill": [grid.NAMES[grid.SPIRAL[place]] for place in places],
        "outcomes": {NOTATION.texts[move]: _outcome(known, move) for move in listed},
        "refusals": _refusals(known, listed) if listed else {},
        "unreservable": _unreservable(known, listed) if may_move else {},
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
        "returns": _returns(after, table.seat),
        "brings_royal": royals_earned(now.crowns) > royals_earned(was.crowns),
        "wins": moves.VERB[move] == moves.BUY and _leads_to_victory(after, table.seat),
    }


def _returns(moved: Duel, seat: int) -> int:
    """The tokens over the limit, counting the one that a card's ability is about to bring."""
    table = moved.clone()
    turn.skip_deal(table)
    is_token_due = table.phase in (phases.TAKING_GEM, phases.STEALING)
    return max(0, is_token_due - table.seats[seat].room())


def _leads_to_victory(bought: Duel, seat: int) -> bool:
    """Whether the card just bought wins, with the best colour for a joker and the best royal."""
    table = bought.clone()
    turn.skip_deal(table)
    if table.seats[seat].meets_a_victory():
        return True
    for move in legal_in(table) if table.phase in (phases.COPYING, phases.CHOOSING_ROYAL) else ():
        after = table.clone()
        after.apply_unchecked(move)
        if _leads_to_victory(after, seat):
            return True
    return False


def _refusals(table: Duel, legal: list[int]) -> dict[str, Cause]:
    """Why each move that a player could point at is illegal. A privilege's cell is any gem's."""
    gold = bits.members(table.board.cells_with(gems.GOLD))
    takable = table.board.takable()
    tried = [
        moves.REPLENISH,
        *(
            moves.TAKE + number
            for number, line in enumerate(grid.LINES)
            if bits.has(takable, line[0]) and bits.has(takable, line[-1])
        ),
        *(moves.on_cell(moves.PRIVILEGE, cell) for cell in bits.members(takable)[:1]),
        *(moves.on_cell(moves.GOLD, cell) for cell in gold),
        *(moves.on_card(moves.BUY, card) for card in cards_on_offer(table, table.player())),
    ]
    return _causes(table, tried, legal)


def _unreservable(table: Duel, actions: list[int]) -> dict[str, Cause]:
    after = table.clone()
    for move in [move for move in actions if moves.VERB[move] == moves.GOLD][:1]:
        after.apply_unchecked(move)
    if after.phase not in (phases.ACTING, phases.RESERVING):
        return {}
    tried = [
        *(moves.RESERVE_DECK + level for level in range(LEVELS)),
        *(moves.on_card(moves.RESERVE, card) for card in after.pyramid if card > 0),
    ]
    return _causes(after, tried, legal_in(after))


def _causes(table: Duel, tried: list[int], legal: list[int]) -> dict[str, Cause]:
    refused = [move for move in tried if move not in legal]
    return {NOTATION.texts[move]: refusal(table, move).cause() for move in refused}
