"""Says what a Citadels move does for its player, from that player's view."""

from functools import partial
from typing import cast

from regalia.citadels.bots.worth import is_useful
from regalia.citadels.formats.schemas import CitadelsPlayer, CitadelsView
from regalia.citadels.rules import outlook
from regalia.citadels.rules.pieces.names import COLOUR, NONE
from regalia.citadels.rules.play import turn
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.game import Game, true_state
from regalia.core.knowledge import belief_of_mover
from regalia.parts.reasons import Reason, reason

TEXTS = {
    "pick-income": "Its income is {count}, more than that of any other character on offer.",
    "pick-safe": "It plays too early to be robbed of {count} gold.",
    "pick-power": "Its power suits a hand of {cards} and {count} gold best.",
    "build-completes": "It completes the city.",
    "build-colour": "It adds a new colour, and raises the score to {points}.",
    "build-points": "It raises the score to {points}.",
    "few-cards": "Cards in hand that could be built: {count}.",
    "needs-gold": "The hand has cards to build, and there is only {count} gold.",
    "likely-target": "Rivals who may hold that character: {count}, with up to {coins} gold.",
    "slows-rival": "It sets back a city of {size:district} and {points:point}.",
    "free-gain": "It costs nothing.",
    "saves-gold": "The {count} gold serves better later.",
}
_why = partial(reason, TEXTS, None)
_NAMING = ("kill", "rob", "bewitch", "warrant", "threaten", "sign")
_GAINS = ("income", "collect", "tithe", "bonus", "study", "foresee")


def explain(game: Game, move: str) -> Reason:
    seat, (verb, *words) = game.to_move, move.split()
    view, table = cast(CitadelsView, game.view(seat)), belief_of_mover(game).known
    assert seat is not None
    assert isinstance(table, Citadels)
    mover = view["players"][seat]
    if verb == "pick":
        characters = table.setup.edition.characters
        incomes = {
            name: turn.income(table, seat, characters[name].colour)
            for name in view["pack"] or words
        }
        character, income = characters[words[0]], incomes.pop(words[0])
        if income > max(incomes.values(), default=0):
            return _why("pick-income", count=income)
        if outlook.escapes_theft(table, character.rank) and mover["coins"] >= 4:
            return _why("pick-safe", count=mover["coins"])
        return _why("pick-power", cards=mover["hand_size"], count=mover["coins"])
    if verb == "build":
        colour = COLOUR[table.setup.edition.card_names.index(words[0])]
        code = "build-points" if table.seats[seat].districts_of(colour) else "build-colour"
        after = game.copy(chance="manual")
        after.play(move)
        # Under a warrant, the district stands only once the Magistrate has let it pass.
        if cast(Citadels, true_state(after)).site != NONE and "decline" in after.legal_moves():
            after.play("decline")
        built = after.view(seat)["players"][seat]
        if mover["size"] < view["size_to_complete"] <= built["size"]:
            return _why("build-completes")
        return _why(code, points=built["score"])
    if verb in _NAMING:
        rivals = [player for player in view["players"] if words[0] in player["suspects"]]
        coins = max((rival["coins"] for rival in rivals), default=0)
        return _why("likely-target", count=len(rivals), coins=coins)
    if verb in ("destroy", "seize", "exchange"):
        rival = view["players"][int(words[0])]
        return _why("slows-rival", size=rival["size"], points=rival["score"])
    kinds = bits.members(table.seats[seat].hand.kinds())
    return _explain_plain(move, mover, sum(is_useful(table, seat, card) for card in kinds))


def _explain_plain(move: str, mover: CitadelsPlayer, buildable: int) -> Reason:
    if move == "gather cards":
        return _why("few-cards", count=buildable)
    if move == "gather coins" and buildable:
        return _why("needs-gold", count=mover["coins"])
    if move.startswith(_GAINS):
        return _why("free-gain")
    if move == "end" and mover["coins"]:
        return _why("saves-gold", count=mover["coins"])
    return _why("best-chances")
