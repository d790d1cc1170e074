"""Puts into words why a move is illegal, from nothing but the mover's own knowledge."""

from regalia.citadels.formats.notation import notation_of
from regalia.citadels.rules.cards.characters import military
from regalia.citadels.rules.cards.characters.clergy import shortfall
from regalia.citadels.rules.cards.districts.workshops import SMITHY_PRICE
from regalia.citadels.rules.pieces.names import DISTRICT_NAMES, NONE, card_of
from regalia.citadels.rules.pieces.printed import IMMUNE
from regalia.citadels.rules.play import building, cities, moves, turn
from regalia.citadels.rules.play.draft import rank_named
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.errors import IllegalMove
from regalia.core.intlist import IntList
from regalia.core.state import legal_in

_LISTED = 8
_SMITHY = DISTRICT_NAMES.index("smithy")
# The message for each `why` detail, which gives an error a more exact cause than its code.
_WHY = {
    "too-poor": "that player has too little gold for it",
    "called": "only a later rank can be named",
    "out-of-play": "that character is killed or bewitched",
    "marked": "that character has a marker already",
    "unmarked": "that character has no marker",
    "not-passed": "that character is not in the pack",
    "not-held": "that character is not yours",
    "empty-hand": "that player has no cards",
    "holds-crown": "that player has the crown already",
    "not-richest": "that player is not the richest rival",
    "beautified": "that district is beautified already",
    "no-exchange": "that district cannot be given for it",
    "own-city": "that is your own city",
    "own-copy": "your city has one already",
    "too-valuable": "it is worth too much to seize",
    "nothing-to-give": "you have no district to give for it",
}
_WHY_BY_VERB = {
    moves.PICK: "not-passed",
    moves.DISCARD: "not-passed",
    moves.SIGN: "unmarked",
    moves.OFFER: "not-held",
    moves.LOOK: "empty-hand",
    moves.CROWN: "holds-crown",
    moves.TITHE: "not-richest",
    moves.BEAUTIFY: "beautified",
    moves.CEDE: "no-exchange",
}


def refusal(table: Citadels, move: int) -> IllegalMove:
    reason = _in_turn(table, move) if step_of(table.agenda.last()) is turn.TURN else None
    if reason:
        return reason
    legal, texts = legal_in(table), notation_of(table.setup).texts
    allowed = [texts[other] for other in legal]
    alike = [text for text in allowed if text.split()[0] == texts[move].split()[0]]
    choices = ", ".join((alike or allowed)[:_LISTED]) + (
        ", …" if len(alike or allowed) > _LISTED else ""
    )
    why = _why_not_that_target(table, move, set(map(moves.verb, legal)))
    if why:
        message = f"{texts[move]} is not possible: {_WHY[why]}; choose from {choices}"
        return IllegalMove("not-now", message, why=why)
    return IllegalMove("not-now", f"{texts[move]} is not possible now; choose from {choices}")


def _why_not_that_target(table: Citadels, move: int, legal_verbs: set[int]) -> str | None:
    """Why a verb that is legal now cannot be used on this character, player or district."""
    verb, character = moves.verb(move), table.character()
    if isinstance(character, military.Attacker) and verb == character.verb:
        is_in_turn = step_of(table.agenda.last()) is turn.TURN
        return _why_no_price(table, verb, move) if is_in_turn else None
    if verb not in legal_verbs:
        return None
    if verb in (moves.KILL, moves.ROB, moves.BEWITCH, moves.WARRANT, moves.THREATEN):
        rank = rank_named(table, move)
        if rank > table.rank:
            return "out-of-play" if rank in (table.killed, table.bewitched) else "marked"
        return "called" if rank else None
    if verb in (moves.LOOK, moves.CROWN) and moves.argument(move) not in bits.members(
        table.rivals(table.actor())
    ):
        return None
    if verb == moves.BORROW:
        lender, card = moves.aimed_seat(move), moves.argument(move)
        is_poor = lender < table.players and table.seats[lender].coins < shortfall(table, card)
        return "too-poor" if is_poor else None
    if verb == moves.BEAUTIFY and not table.player().city.has(moves.argument(move)):
        return None
    return _WHY_BY_VERB.get(verb)


def _why_no_price(table: Citadels, verb: int, move: int) -> str:
    if moves.aimed_seat(move) == table.seat:
        return "own-city"
    if table.player().city.has(card_of(moves.argument(move))):
        return "own-copy"
    return "too-valuable" if verb == moves.SEIZE else "nothing-to-give"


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
    if verb == moves.USE_SMITHY and table.player().city.has(_SMITHY):
        if bits.has(table.turn.used, _SMITHY):
            return IllegalMove("once-a-turn", "you have already used the smithy")
        if table.player().coins < SMITHY_PRICE:
            return _too_dear(table, "smithy", SMITHY_PRICE)
    if verb == moves.BUILD:
        return _build(table, moves.argument(move))
    if isinstance(character, military.Attacker) and verb == character.verb:
        return _attack(table, character, moves.aimed_seat(move), moves.argument(move))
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
        return IllegalMove("city-refuses", message, why="repeat" if is_repeat else name)
    return _too_dear(table, name, building.price(table, table.seat, card))


def _too_dear(table: Citadels, name: str, price: int) -> IllegalMove:
    message = f"the {name} costs {price}, and you have {table.player().coins}"
    return IllegalMove("too-few-coins", message, count=price, short=price - table.player().coins)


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
        return IllegalMove("protected", f"the city of seat {owner} is complete", why="complete")
    if owner == military.shielded_seat(table) != table.seat:
        return IllegalMove(
            "protected", f"the bishop shields the city of seat {owner}", why="bishop"
        )
    if table.setup.has_trait(card_of(piece), IMMUNE):
        return IllegalMove("protected", f"the {name} cannot be attacked", why="immune")
    price = attacker.price(table, owner, piece)
    return None if price == NONE else _too_dear(table, name, price)
