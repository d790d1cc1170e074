"""Puts into words why a move is illegal. The state alone decides that it is."""

from regalia.core.errors import IllegalMove
from regalia.core.state import legal_in
from regalia.duel.formats.notation import text_of
from regalia.duel.rules import legal
from regalia.duel.rules.pieces import grid
from regalia.duel.rules.pieces.cards import BONUS
from regalia.duel.rules.play import moves, phases
from regalia.duel.rules.play.board import EMPTY
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.jewels import refusals as shared


def refusal(table: Duel, move: int) -> IllegalMove:
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    match table.phase:
        case phases.ACTING:
            return _action(table, verb, subject)
        case phases.RESERVING:
            return _reserve(verb, subject)
        case phases.PAYING:
            return shared.paying(
                table.buying, table.payment, subject if verb == moves.KEEP else None
            )
        case phases.RETURNING:
            return shared.returning(table.player(), subject if verb == moves.RETURN else None)
        case phase if phase < phases.REFILLING:
            return _effect(table, verb, subject)
    return _deal(table, verb, subject)


def _action(table: Duel, verb: int, subject: int) -> IllegalMove:
    match verb:
        case moves.TAKE:
            cells = grid.LINES[subject]
            return next(fault for cell in cells if (fault := _why_not_takable(table, cell)))
        case moves.PRIVILEGE:
            return _privilege(table, subject)
        case moves.REPLENISH:
            return IllegalMove("bag-empty", "the bag is empty, so the board cannot be replenished")
        case moves.GOLD | moves.RESERVE | moves.RESERVE_DECK:
            return _gold(table, subject if verb == moves.GOLD else None)
        case moves.BUY:
            return _buy(table, subject)
        case moves.PASS:
            return shared.passing()
    message = "it is time to take a line, to take a gold and reserve, or to buy"
    return IllegalMove("choose-action", message)


def _why_not_takable(table: Duel, cell: int) -> IllegalMove | None:
    name, kind = grid.NAMES[cell], table.board.kind_at(cell)
    if kind == gems.GOLD:
        return IllegalMove("cell-gold", f"{name} holds gold, which only reserving takes", cell=name)
    return IllegalMove("cell-empty", f"{name} is empty", cell=name) if kind == EMPTY else None


def _privilege(table: Duel, cell: int) -> IllegalMove:
    if not table.player().privileges:
        return IllegalMove("no-privilege", "you have no privilege to spend")
    too_late = IllegalMove("privilege-too-late", "no privilege may be spent after replenishing")
    return too_late if table.has_replenished else _why_not_takable(table, cell) or too_late


def _gold(table: Duel, cell: int | None) -> IllegalMove:
    if not table.player().may_reserve():
        return shared.reserve_full()
    cells = [grid.NAMES[cell] for cell in grid.CELLS if table.board.kind_at(cell) == gems.GOLD]
    if not cells:
        return IllegalMove("no-gold", "reserving needs a gold on the board, and there is none")
    choices = " or ".join(f"gold {name}" for name in cells)
    if cell is None:
        return IllegalMove("gold-first", f"to reserve, first take a gold: {choices}")
    name = grid.NAMES[cell]
    return IllegalMove("not-gold", f"{name} holds no gold: choose {choices}", cell=name)


def _buy(table: Duel, card: int) -> IllegalMove:
    player = table.player()
    if table.slot_of(card) < 0 and not table.may_hold(player, card):
        return shared.not_on_offer(card)
    if player.has_nothing_to_copy(card):
        return shared.nothing_to_copy(card)
    return shared.too_dear(card, player.lacking(card), player.shortfall(card))


def _reserve(verb: int, subject: int) -> IllegalMove:
    if verb == moves.RESERVE_DECK:
        return IllegalMove("deck-empty", f"deck {subject + 1} is empty", level=subject + 1)
    if verb == moves.RESERVE:
        return shared.absent(subject)
    return IllegalMove("choose-reserve", "you have taken the gold: now reserve a card or a deck")


def _effect(table: Duel, verb: int, subject: int) -> IllegalMove:
    match table.phase, verb:
        case phases.COPYING, moves.COPY:
            name = gems.NAMES[subject]
            return IllegalMove("no-such-bonus", f"you have no {name} bonus to copy", gem=name)
        case phases.TAKING_GEM, moves.GEM:
            cell, name = grid.NAMES[subject], gems.NAMES[BONUS[table.effect]]
            return IllegalMove("wrong-gem", f"{cell} holds no {name}", cell=cell, gem=name)
        case phases.STEALING, moves.STEAL:
            name = gems.KINDS[subject]
            return IllegalMove("nothing-to-steal", f"your rival holds no {name}", gem=name)
        case phases.CHOOSING_ROYAL, moves.ROYAL:
            return IllegalMove("royal-taken", f"royal {subject} is already taken", royal=subject)
    choices = " or ".join(text_of(move) for move in legal_in(table))
    return IllegalMove("choose-first", f"first choose: {choices}")


def _deal(table: Duel, verb: int, subject: int) -> IllegalMove:
    if table.phase < phases.LAYING_TOKENS:
        level = legal.dealing_deck(table) + 1
        card = subject if verb == moves.DEAL else None
        return shared.dealing(card, verb == moves.DEAL_UNKNOWN, level)
    if verb == moves.DEAL_TOKEN:
        name = gems.KINDS[subject]
        return IllegalMove("bad-deal", f"the bag holds no {name}", why="bag", gem=name)
    return IllegalMove("bad-deal", "a token from the bag must be dealt first", why="token")
