"""Says what a Citadels move does for its player, from that player's view."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from regalia.citadels.bots.worth import is_useful
from regalia.citadels.formats.schemas import CitadelsPlayer, CitadelsView
from regalia.citadels.rules import outlook
from regalia.citadels.rules.cards.characters.hands import Magician
from regalia.citadels.rules.cards.characters.military import Attacker
from regalia.citadels.rules.cards.characters.naming import Assassin, Thief, Witch
from regalia.citadels.rules.cards.characters.royals import King
from regalia.citadels.rules.pieces.names import COLOUR, NONE
from regalia.citadels.rules.play import turn
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study.stories import NAMING
from regalia.core import bits
from regalia.core.game import Game, true_state
from regalia.core.knowledge import belief_of_mover
from regalia.parts.reasons import Reason, reason

TEXTS = {
    "pick-income": "Its income is {count}, more than that of any other character on offer.",
    "pick-safe": "It plays too early to be robbed of {count} gold.",
    "pick-crown": "It brings the crown, and so the first pick of the next round.",
    "pick-stopper": "It can take a turn from a rival, whose cities have up to {size:district}.",
    "pick-thief": "It can rob a rival, and the richest has {count} gold.",
    "pick-swap": "It can swap a hand of {cards} for one of {count}.",
    "pick-builder": "It may build up to {count} districts, and the hand has {cards} to build.",
    "pick-shield": "It shields a city of {size:district} from attack.",
    "pick-attacker": "It can attack a rival, whose cities have up to {size:district}.",
    "build-completes": "It completes the city.",
    "build-colour": "It adds a new colour, and raises the score to {points}.",
    "build-points": "It raises the score to {points}.",
    "few-cards": "Cards in hand that could be built: {count}.",
    "needs-gold": "The hand has cards to build, and there is only {count} gold.",
    "likely-target": "Rivals who may hold that character: {count}, with up to {coins} gold.",
    "slows-rival": "It sets back a city of {size:district} and {points:point}.",
    "free-gain": "It costs nothing.",
}
_why = partial(reason, TEXTS, {})
_WORTH_STEALING = 4
_GAINS = ("income", "collect", "tithe", "bonus", "study", "foresee")


def explain(game: Game, move: str) -> Reason:
    seat, (verb, *words) = game.to_move, move.split()
    view, table = cast(CitadelsView, game.view(seat)), belief_of_mover(game).known
    assert seat is not None
    assert isinstance(table, Citadels)
    mover = view["players"][seat]
    kinds = bits.members(table.seats[seat].hand.kinds())
    buildable = sum(is_useful(table, seat, card) for card in kinds)
    if verb == "pick":
        return next(_pick_facts(table, view, words[0], buildable), _why("best-chances"))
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
    if verb in NAMING:
        rivals = [player for player in view["players"] if words[0] in player["suspects"]]
        coins = max((rival["coins"] for rival in rivals), default=0)
        return _why("likely-target", count=len(rivals), coins=coins)
    if verb in ("destroy", "seize", "exchange"):
        rival = view["players"][int(words[0])]
        return _why("slows-rival", size=rival["size"], points=rival["score"])
    return _explain_plain(move, mover, buildable)


def _pick_facts(table: Citadels, view: CitadelsView, name: str, buildable: int) -> Iterator[Reason]:
    """What the character offers at this table, the most telling first."""
    seat, characters = table.actor(), table.setup.edition.characters
    character, mover = characters[name], view["players"][seat]
    rivals = [player for player in view["players"] if player is not mover]
    size = max(rival["size"] for rival in rivals)
    gold, cards = max(each["coins"] for each in rivals), max(each["hand_size"] for each in rivals)
    incomes = {
        offered: turn.income(table, seat, characters[offered].colour)
        for offered in view["pack"] or [name]
    }
    if (income := incomes.pop(name)) > max(incomes.values(), default=0):
        yield _why("pick-income", count=income)
    if isinstance(character, Thief) and gold > 1:
        yield _why("pick-thief", count=gold)
    if outlook.escapes_theft(table, character.rank) and mover["coins"] >= _WORTH_STEALING:
        yield _why("pick-safe", count=mover["coins"])
    if isinstance(character, King):
        yield _why("pick-crown")
    if isinstance(character, Assassin | Witch) and size:
        yield _why("pick-stopper", size=size)
    if isinstance(character, Magician) and cards > mover["hand_size"]:
        yield _why("pick-swap", cards=mover["hand_size"], count=cards)
    if character.build_limit > 1 and buildable > 1:
        yield _why("pick-builder", count=character.build_limit, cards=buildable)
    if isinstance(character, Attacker) and size:
        yield _why("pick-attacker", size=size)
    attackers = [card for card in table.setup.cast if isinstance(card, Attacker)]
    is_in_play = any(not bits.has(table.face_up, card.rank) for card in attackers)
    if character.shields and is_in_play and mover["size"]:
        yield _why("pick-shield", size=mover["size"])


def _explain_plain(move: str, mover: CitadelsPlayer, buildable: int) -> Reason:
    if move == "gather cards":
        return _why("few-cards", count=buildable)
    if move == "gather coins" and buildable:
        return _why("needs-gold", count=mover["coins"])
    if move.startswith(_GAINS):
        return _why("free-gain")
    return _why("best-chances")
