"""What the mover's legal moves cost or bring, so that a page need not work it out."""

from regalia.citadels.formats.notation import notation_of
from regalia.citadels.rules.cards.characters import clergy, marking, military
from regalia.citadels.rules.cards.districts.payments import SPEND, coins_still_due
from regalia.citadels.rules.play import building, moves, turn
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.rules.play.tasks import number_of, seat_of, target_of
from regalia.core.state import legal_in


def amounts(table: Citadels) -> dict[str, int]:
    legal, texts = legal_in(table), notation_of(table.setup).texts
    found = {texts[move]: _amount(table, move) for move in legal}
    return {move: amount for move, amount in found.items() if amount is not None}


def _amount(table: Citadels, move: int) -> int | None:
    task, character = table.agenda.last(), table.character()
    verb, argument = moves.verb(move), moves.argument(move)
    if isinstance(character, military.Attacker) and verb == character.verb:
        return character.price(table, moves.aimed_seat(move), moves.argument(move))
    match verb:
        case moves.BUILD:
            return building.price(table, table.seat, argument)
        case moves.GATHER_COINS:
            return turn.gathered_coins(table, seat_of(task))
        case moves.INCOME:
            return turn.income_due(table)
        case moves.CEDE:
            return military.exchange_price(table, target_of(task), number_of(task), argument)
        case moves.BORROW:
            return clergy.shortfall(table, argument)
        case moves.BRIBE:
            return marking.bribe(table, seat_of(task))
        case moves.DONE if step_of(task) is SPEND:
            return coins_still_due(table)
    return None
