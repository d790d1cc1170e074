"""Says what a Duel move does for its player, from the table before and after it."""

from functools import partial
from typing import cast

from regalia.core.counting import counted
from regalia.core.game import Game, aids_of, true_state
from regalia.core.knowledge import mover_of
from regalia.duel.formats.schemas import DuelAids
from regalia.duel.rules.pieces import cards
from regalia.duel.rules.pieces.cards import BONUS, CROWNS, LEVEL, POINTS
from regalia.duel.rules.play.table import PRIVILEGES
from regalia.duel.rules.state import Duel
from regalia.jewels import gems
from regalia.jewels.study import reasons as plain
from regalia.parts.reasons import Reason, Wording, reason

TEXTS = plain.TEXTS | {
    "buy-wins": "It wins the game.",
    "buy-royal": "It brings a royal.",
    "buy-crowns": "It raises the crowns to {crowns}.",
    "goes-again": "It brings an extra turn.",
    "gains-privilege": "It brings a privilege.",
    "steals-token": "It steals a token from the rival.",
    "starts-reserving": "It takes a gold, and a card is then reserved.",
    "replenishes": "It puts {count:token} on the board.",
}
_BY_ABILITY = {
    cards.EXTRA_TURN: "goes-again",
    cards.PRIVILEGE: "gains-privilege",
    cards.STEAL: "steals-token",
}


def _card_words(card: int | str) -> str:
    """Names a card in English, by its id, level, points and crowns."""
    number = int(card)
    crowns = f", {counted(CROWNS[number], 'crown')}" if CROWNS[number] else ""
    return f"card {card} (level {LEVEL[number] + 1}, {counted(POINTS[number], 'point')}{crowns})"


WORDING: Wording = {"card": _card_words}
_why = partial(reason, TEXTS, WORDING)


def explain(game: Game, move: str) -> Reason:
    seat, after, (verb, *words) = mover_of(game), game.copy(chance="manual"), move.split()
    after.play(move)
    number = int(words[0]) if words and words[0].isdecimal() else 0
    if verb == "buy":
        return _explain_buy(game, number)
    if verb in ("copy", "royal") and cast(Duel, true_state(after)).seats[seat].meets_a_victory():
        return _why("buy-wins")
    if verb == "royal":
        return _by_ability(game, cards.ROYAL_ABILITY[number]) or _why(
            "buy-points", points=after.scores[seat]
        )
    if verb == "replenish":
        return _why("replenishes", count=sum(game.view(seat)["bag"].values()))
    if verb == "gold":
        return _why("starts-reserving")
    code, details = plain.for_tokens(game, after, number, POINTS, LEVEL)
    return _why(code, **details)


def _by_ability(game: Game, ability: int) -> Reason | None:
    """What the ability brings, unless there is nothing to steal or no privilege to gain."""
    view = game.view(None)
    mover, rival = (view["players"][seat] for seat in (mover_of(game), 1 - mover_of(game)))
    if ability == cards.STEAL and sum(rival["tokens"].values()) == rival["tokens"]["gold"]:
        return None
    if ability == cards.PRIVILEGE and mover["privileges"] == PRIVILEGES:
        return None
    return _why(_BY_ABILITY[ability]) if ability in _BY_ABILITY else None


def _explain_buy(game: Game, card: int) -> Reason:
    seat = mover_of(game)
    outcome = cast(DuelAids, aids_of(game, seat, True))["outcomes"][f"buy {card}"]
    if outcome["wins"]:
        return _why("buy-wins")
    if outcome["brings_royal"]:
        return _why("buy-royal")
    if CROWNS[card]:
        return _why("buy-crowns", crowns=game.view(seat)["players"][seat]["crowns"] + CROWNS[card])
    if told := _by_ability(game, cards.ABILITY[card]):
        return told
    if POINTS[card]:
        return _why("buy-points", points=game.scores[seat] + POINTS[card])
    # Every joker has points or crowns, so this card has a colour.
    cheaper = plain.made_cheaper(game, card, gems.NAMES[BONUS[card]])
    return _why("buy-bonus", count=cheaper) if cheaper else _why("best-chances")
