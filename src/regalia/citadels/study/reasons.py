"""Says what a Citadels move does for its player, from that player's view."""

from functools import partial
from typing import cast

from regalia.citadels.bots.worth import is_useful
from regalia.citadels.definition import DEFINITION
from regalia.citadels.formats.schemas import CitadelsPlayer, CitadelsView
from regalia.citadels.rules.play import turn
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.game import Game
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
    own, cards = view["players"][seat], DEFINITION.catalog()["editions"][view["options"]["edition"]]
    colours = [cards["districts"][card]["colour"] for card in own["city"]]
    if verb == "pick":
        characters = table.setup.edition.characters
        incomes = {
            name: turn.income(table, seat, characters[name].colour)
            for name in view["pack"] or words
        }
        character, income = characters[words[0]], incomes.pop(words[0])
        if income > max(incomes.values(), default=0):
            return _why("pick-income", count=income)
        if character.rank <= 2 and own["coins"] >= 4:
            return _why("pick-safe", count=own["coins"])
        return _why("pick-power", cards=own["hand_size"], count=own["coins"])
    if verb == "build":
        district = cards["districts"][words[0]]
        code = "build-points" if district["colour"] in colours else "build-colour"
        after = game.copy(chance="manual")
        after.play(move)
        built = after.view(seat)["players"][seat]
        if own["size"] < view["size_to_complete"] <= built["size"]:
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
    return _explain_plain(move, own, sum(is_useful(table, seat, card) for card in kinds))


def _explain_plain(move: str, own: CitadelsPlayer, buildable: int) -> Reason:
    if move == "gather cards":
        return _why("few-cards", count=buildable)
    if move == "gather coins" and buildable:
        return _why("needs-gold", count=own["coins"])
    if move.startswith(_GAINS):
        return _why("free-gain")
    if move == "end" and own["coins"]:
        return _why("saves-gold", count=own["coins"])
    return _why("best-chances")
