"""Why a move is illegal while an expansion asks for a choice."""

from regalia.core.errors import IllegalMove
from regalia.core.state import legal_in
from regalia.jewels import gems
from regalia.jewels.refusals import absent
from regalia.splendor.formats.notation import text_of
from regalia.splendor.rules.expansions import orient, strongholds
from regalia.splendor.rules.pieces.cards import LEVEL
from regalia.splendor.rules.play import moves, phases
from regalia.splendor.rules.state import Splendor


def occupied(card: int) -> IllegalMove:
    return IllegalMove("occupied", f"another player's stronghold is on card {card}", card=card)


def step_refusal(table: Splendor, move: int) -> IllegalMove:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    match table.phase:
        case phases.FORTIFYING:
            return _stronghold_step(table, move)
        case phases.TAKING_FREE_CARD if verb == moves.FREE:
            return _free_card(table, subject)
        case phases.TAKING_GEM if verb == moves.GEM:
            name = gems.NAMES[subject]
            if gems.count(table.bank, subject):
                return IllegalMove("same-gem", f"the third gem cannot be {name} too", gem=name)
            return IllegalMove("pile-empty", f"the bank has no {name}", gem=name)
        case phases.DISCARDING if verb == moves.DISCARD:
            name = gems.NAMES[orient.discard_colour(table.buying)]
            message = f"give up two {name} bonuses, copy cards first: {_choices(table)}"
            return IllegalMove("cannot-discard", message, gem=name)
    return IllegalMove("choose-first", f"first choose: {_choices(table)}")


def _choices(table: Splendor) -> str:
    return " or ".join(text_of(move) for move in legal_in(table))


def _why_not_open(table: Splendor, card: int) -> IllegalMove | None:
    if card not in list(table.market):
        return absent(card)
    return occupied(card) if strongholds.bars(table, table.player(), card) else None


def _free_card(table: Splendor, card: int) -> IllegalMove:
    level = LEVEL[table.effect]
    wrong_level = IllegalMove("wrong-level", f"the free card is of level {level}", level=level)
    return (LEVEL[card] + 1 == level and _why_not_open(table, card)) or wrong_level


def _stronghold_step(table: Splendor, move: int) -> IllegalMove:
    verb, card = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.PLACE:
        none_left = IllegalMove("none-at-home", "all your strongholds are out: move one")
        return _why_not_open(table, card) or none_left
    if verb == moves.REMOVE:
        return IllegalMove("none-to-remove", f"no other player has a stronghold on card {card}")
    if verb == moves.MOVE:
        stays = IllegalMove("cannot-move", "move a stronghold of your own, to another card")
        return _why_not_open(table, moves.goal_of(move)) or stays
    return IllegalMove("choose-stronghold", "first place, move or remove a stronghold")
