"""The player aids for the seat to move: what each move brings or gives up, and why others fail."""

from regalia.citadels.formats import cautions
from regalia.citadels.formats.notation import notation_of
from regalia.citadels.formats.refusals import refusal
from regalia.citadels.formats.schemas import HowMany, MoveAids, Yield
from regalia.citadels.rules.cards.characters import marking, military
from regalia.citadels.rules.cards.districts.payments import SPEND, coins_still_due
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.play import drawing, moves, turn
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import number_of
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.state import legal_in

# The moves that bring coins or cards, and whose yield depends on nothing hidden.
_YIELDING = (
    *(moves.GATHER_CARDS, moves.INCOME, moves.COLLECT, moves.BONUS_COINS, moves.BONUS_CARDS),
    moves.USE_SMITHY,
)
_ON_CHARACTERS = (moves.PICK, moves.DISCARD, moves.OFFER, *cautions.NAMING)
_ON_SEATS = (moves.LOOK, moves.CROWN, moves.TITHE)


def no_choices() -> MoveAids:
    return {
        "yields": {},
        "gains": [],
        "forfeits": {},
        "cautions": {},
        "several": {},
        "refusals": {},
    }


def write_choices(referee: CitadelsReferee) -> MoveAids:
    table = referee.table
    legal, texts = legal_in(table), notation_of(table.setup).texts
    last_acts = [move for move in legal if cautions.is_last_act(table, move)]
    open_moves = cautions.still_open(table, legal) if last_acts else []
    return {
        "yields": {texts[move]: _yield(table, move) for move in legal if move in _YIELDING},
        "gains": [texts[move] for move in cautions.gains(table, legal)],
        "forfeits": {
            texts[act]: [texts[move] for move in cautions.forfeits(act, open_moves)]
            for act in last_acts
        },
        "cautions": {texts[move]: why for move, why in cautions.cautions(referee, legal).items()},
        "several": {texts[verb].split()[0]: span for verb, span in _several(table, legal).items()},
        "refusals": {
            texts[move]: refusal(table, move).cause()
            for move in _within_reach(table, legal)
            if move not in legal
        },
    }


def _yield(table: Citadels, move: int) -> Yield:
    after, seat = cautions.after(table, move), table.actor()
    counts = {step_of(task): number_of(task) for task in after.agenda.to_list()}
    is_drawing = move == moves.GATHER_CARDS
    cards = min(
        counts.get(drawing.DRAW_ASIDE if is_drawing else drawing.DRAW, 0), table.deck_size()
    )
    return {
        "coins": 0 if is_drawing else after.seats[seat].coins - table.seats[seat].coins,
        "cards": cards,
        "kept": min(cards, counts.get(drawing.KEEP, cards)),
    }


def _several(table: Citadels, legal: list[int]) -> dict[int, HowMany]:
    """For each verb that is played on several pieces in a row, the least and most pieces."""
    task, verbs = table.agenda.last(), {moves.verb(move) for move in legal}
    player, spans = table.seats[table.actor()], {}
    if moves.REDRAW in verbs:
        spans[moves.REDRAW] = (int(moves.DONE not in verbs), player.hand.size)
    for step in (marking.LAY_WARRANTS, marking.LAY_THREATS):
        if step.verb in verbs:
            spans[step.verb] = (step.count - bits.size(step.markers(table).ranks),) * 2
    if step_of(task) is drawing.GIVE:
        spans[moves.GIVE] = (min(number_of(task), player.hand.size),) * 2
    if step_of(task) is SPEND:
        due = coins_still_due(table)
        spans[moves.SPEND] = (max(0, due - player.coins), min(due, player.hand.size))
    found: dict[int, HowMany] = {
        v: {"least": low, "most": high} for v, (low, high) in spans.items()
    }
    if moves.SPEND in found:
        found[moves.SPEND]["coins_due"] = coins_still_due(table)
    return found


def _within_reach(table: Citadels, legal: list[int]) -> list[int]:
    """The moves that a player might try by pointing at a piece."""
    verbs, player = {moves.verb(move) for move in legal}, table.seats[table.actor()]
    found: list[int] = []
    for verb in sorted(verbs):
        if verb in _ON_CHARACTERS:
            found += [moves.number(verb, number) for number in list(table.setup.number_of)[1:]]
        elif verb in _ON_SEATS:
            found += [
                moves.number(verb, seat) for seat in bits.members(table.rivals(table.actor()))
            ]
        elif verb == moves.BORROW:
            cards = {moves.argument(move) for move in legal if moves.verb(move) == verb}
            lenders = bits.members(table.rivals(table.actor()))
            found += [
                moves.aimed(verb, lender, card) for lender in lenders for card in sorted(cards)
            ]
        elif verb in (moves.BEAUTIFY, moves.CEDE):
            found += [moves.number(verb, card) for card in bits.members(player.city.kinds())]
    if step_of(table.agenda.last()) is not turn.TURN:
        return found
    found += [
        moves.END,
        *(moves.number(moves.BUILD, card) for card in bits.members(player.hand.kinds())),
    ]
    if any(table.setup.districts[card].verb == moves.USE_SMITHY for card in player.city.cards()):
        found.append(moves.USE_SMITHY)
    character, pieces = table.character(), IntList()
    for owner in range(table.players):
        if isinstance(character, military.Attacker):
            table.seats[owner].list_pieces(pieces)
            found += [moves.aimed(character.verb, owner, piece) for piece in pieces.to_list()]
    return found
