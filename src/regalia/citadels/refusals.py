"""Puts into words why a move is illegal, from nothing but the mover's own knowledge."""

from regalia.citadels import building, cities, moves, turn
from regalia.citadels.characters import military
from regalia.citadels.names import NONE, card_of
from regalia.citadels.notation import notation_of
from regalia.citadels.state import Citadels
from regalia.citadels.units import IMMUNE, step_of
from regalia.core.errors import IllegalMove
from regalia.core.intlist import IntList

_LISTED = 8


def refusal(table: Citadels, move: int) -> IllegalMove:
    reason = _in_turn(table, move) if step_of(table.agenda.last()) is turn.TURN else None
    if reason:
        return reason
    legal, texts = IntList(), notation_of(table.setup.edition).texts
    table.list_moves(legal)
    allowed = [texts[own] for own in legal.to_list()]
    alike = [text for text in allowed if text.split()[0] == texts[move].split()[0]]
    choices = ", ".join((alike or allowed)[:_LISTED]) + (
        ", …" if len(alike or allowed) > _LISTED else ""
    )
    return IllegalMove("not-now", f"{texts[move]} is not possible now; choose from {choices}")


def _in_turn(table: Citadels, move: int) -> IllegalMove | None:
    verb, character = moves.verb(move), table.character()
    if table.turn.is_closed:
        return IllegalMove("turn-closed", "that was the turn's last act; only end is left")
    if verb in (moves.BUILD, moves.END) and not table.turn.gathered:
        return IllegalMove("gather-first", "gather coins or cards first")
    if verb == moves.END:
        return IllegalMove("power-due", f"the {character.name} must use the power first")
    if verb in (moves.GATHER_COINS, moves.GATHER_CARDS) and table.turn.gathered:
        return IllegalMove("once-a-turn", "you have already gathered")
    if verb == moves.INCOME:
        return IllegalMove("no-income", "there is no income to take")
    if verb == moves.BUILD:
        return _build(table, moves.argument(move))
    if isinstance(character, military.Attacker) and verb == character.verb:
        return _attack(table, character, moves.aimed_seat(move), moves.aimed_piece(move))
    return None


def _build(table: Citadels, card: int) -> IllegalMove:
    name = table.setup.edition.card_names[card]
    if not table.player().hand.has(card):
        return IllegalMove("not-in-hand", f"you hold no {name}")
    if not building.limit_allows(table, card):
        limit = table.character().build_limit
        return IllegalMove("build-limit", f"this turn's limit on building is {limit}", count=limit)
    if not building.city_allows(table, card):
        is_repeat = building.is_barred_repeat(table, table.seat, card)
        message = f"your city already has a {name}" if is_repeat else f"the {name} cannot be built"
        return IllegalMove("city-refuses", message)
    return _too_dear(table, name, building.price(table, table.seat, card))


def _too_dear(table: Citadels, name: str, price: int) -> IllegalMove:
    message = f"the {name} costs {price}, and you have {table.player().coins}"
    return IllegalMove("too-few-coins", message, count=price)


def _attack(
    table: Citadels, attacker: military.Attacker, owner: int, piece: int
) -> IllegalMove | None:
    name = table.setup.edition.card_names[card_of(piece)]
    if table.turn.power_uses:
        return IllegalMove("once-a-turn", "you have already attacked")
    if attacker.must_be_last(table) and not table.turn.gathered:
        return IllegalMove("gather-first", "the attack is the turn's last act, so gather first")
    pieces = IntList()
    if owner < table.players:
        table.seats[owner].list_pieces(pieces)
    if pieces.find(piece) < 0:
        return IllegalMove("not-in-city", f"seat {owner} has no such {name}")
    if cities.is_complete(table, owner):
        return IllegalMove("protected", f"the city of seat {owner} is complete")
    if owner == military.shielded_seat(table) != table.seat:
        return IllegalMove("protected", f"the bishop shields the city of seat {owner}")
    if table.setup.has_trait(card_of(piece), IMMUNE):
        return IllegalMove("protected", f"the {name} cannot be attacked")
    price = attacker.price(table, owner, piece)
    return None if price == NONE else _too_dear(table, name, price)
