"""The cards that a player could buy in their next turn, if the table stayed as it is."""

from regalia.core.state import legal_in
from regalia.jewels.holder import NO_CARD
from regalia.splendor.formats.view import cards_on_offer
from regalia.splendor.rules.expansions import strongholds
from regalia.splendor.rules.play import ending, moves, phases
from regalia.splendor.rules.state import Splendor

_TOO_LATE_TO_CONQUER = (
    *(phases.RETURNING, phases.CHOOSING_NOBLE, phases.CHOOSING_CITY),
    *(phases.ACTING, phases.FINISHED),
)


def buyable_next_turn(table: Splendor, seat: int) -> list[int] | None:
    """The cards that the seat could buy or conquer next turn, or None if it has no more turns."""
    is_too_late = ending.is_last_round(table) and not ending.has_turn_to_come(table, seat)
    if table.phase == phases.FINISHED or is_too_late:
        return None
    start, player = at_start_of_turn(table, seat), table.seats[seat]
    legal = legal_in(start)
    cards = [card for card in cards_on_offer(table, player) if moves.buy(card) in legal]
    # A turn places at most one stronghold before a conquest, so the card must already have two.
    for slot, card in enumerate(table.market if player.occupied_twice else []):
        is_besieged = strongholds.count_on(player, slot) >= strongholds.STRONGHOLDS_EACH - 1
        if is_besieged and card not in cards and _leads_to_conquest(start, card):
            cards.append(card)
    return cards


def at_start_of_turn(table: Splendor, seat: int) -> Splendor:
    start = table.clone()
    start.seat, start.phase = seat, phases.ACTING
    start.buying = start.given_up = start.effect = NO_CARD
    start.payment = start.spending = start.card_gold = start.pair = start.emptied = 0
    return start


def _leads_to_conquest(table: Splendor, card: int) -> bool:
    """Whether some way of playing the rest of this turn lets the player conquer the card."""
    for move in _worth_trying(table, card):
        after = table.clone()
        after.apply_unchecked(move)
        while after.phase in (phases.REFILLING, phases.RESERVING_BLIND):
            after.go_on_without_refill()
        if after.phase == phases.CONQUERING:
            return True
        if after.phase not in _TOO_LATE_TO_CONQUER and _leads_to_conquest(after, card):
            return True
    return False


def _worth_trying(table: Splendor, card: int) -> list[int]:
    legal = legal_in(table)
    if table.phase == phases.ACTING:
        # For an unknown reserved card, the engine lists a `buy` of each card that it might be.
        offered = cards_on_offer(table, table.player())
        return [m for m in legal if moves.VERB[m] != moves.BUY or moves.SUBJECT[m] in offered]
    if table.phase == phases.PAYING and moves.PAY in legal:
        # Paying with the least gold is never worse, since gold can later replace any gem.
        return [moves.PAY]
    if table.phase == phases.FORTIFYING:
        # Only two kinds of step help: adding the third stronghold to the card, or removing a
        # rival's, which leaves the player's own in place.
        removals = [move for move in legal if moves.REMOVE <= move < moves.MOVE]
        arrivals = [move for move in legal if move >= moves.MOVE and moves.goal_of(move) == card]
        return [*{moves.PLACE - 1 + card}.intersection(legal), *arrivals, *removals[:1]]
    return legal
