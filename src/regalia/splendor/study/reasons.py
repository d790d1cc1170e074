"""Says what a Splendor move does for its player, from views of before and after it."""

from functools import partial
from typing import cast

from regalia.core.counting import counted
from regalia.core.game import Game, aids_of
from regalia.jewels.gems import NAMES
from regalia.jewels.study import reasons as plain
from regalia.parts.reasons import Reason, Wording, reason
from regalia.splendor.formats.schemas import SplendorAids
from regalia.splendor.rules.expansions.strongholds import STRONGHOLDS_EACH
from regalia.splendor.rules.pieces import cards
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, KIND, LEVEL, POINTS

TEXTS = plain.TEXTS | {
    "buy-noble": "It brings a noble.",
    "buy-city": "It wins a city.",
    "buy-post": "It earns a trading post.",
    "buy-gold-card": "It stands for two gold in a later purchase.",
    "buy-free-card": "It brings another card for free.",
    "buy-copy": "It gives one more bonus, of a colour already owned.",
    "claim-noble": "Nobody else can then win that noble.",
    "conquest": "It is a purchase besides the turn's action.",
    "stronghold-third": "With three strongholds there, the card can be conquered.",
    "stronghold-keeps": "Nobody else can then buy or reserve that card.",
    "stronghold-removed": "It loosens a rival's hold on that card.",
}
_BY_VERB = {"claim": "claim-noble", "conquer": "conquest", "remove": "stronghold-removed"}
_BY_KIND = {
    cards.GOLD_CARD: "buy-gold-card",
    cards.COPY: "buy-copy",
    cards.COPY_AND_FREE_CARD: "buy-free-card",
    cards.FREE_CARD: "buy-free-card",
}


def _card_words(card: int | str) -> str:
    """Names a card in English, by its id, level and points."""
    return f"card {card} (level {LEVEL[int(card)] + 1}, {counted(POINTS[int(card)], 'point')})"


WORDING: Wording = {"card": _card_words}
_why = partial(reason, TEXTS, WORDING)


def explain(game: Game, move: str) -> Reason:
    seat, after, (verb, *words) = game.to_move, game.copy(chance="manual"), move.split()
    assert seat is not None
    after.play(move)
    card = int(words[0]) if verb in ("buy", "reserve") and words[0].isdecimal() else 0
    if verb == "buy":
        return _explain_buy(game, seat, card)
    if verb in _BY_VERB:
        return _why(_BY_VERB[verb])
    if verb in ("place", "move"):
        return _explain_stronghold(game, after, seat, int(words[-1]))
    code, details = plain.for_tokens(game, after, card, POINTS, LEVEL)
    return _why(code, **details)


def _explain_stronghold(game: Game, after: Game, seat: int, card: int) -> Reason:
    if after.view(seat)["players"][seat]["strongholds"].count(card) == STRONGHOLDS_EACH:
        return _why("stronghold-third")
    return _why("reserve-denies" if plain.is_wanted(game, card) else "stronghold-keeps")


def _explain_buy(game: Game, seat: int, card: int) -> Reason:
    outcome = cast(SplendorAids, aids_of(game, seat, True))["outcomes"][f"buy {card}"]
    if outcome.get("cities"):
        return _why("buy-city")
    if outcome["nobles"]:
        return _why("buy-noble")
    if outcome.get("posts"):
        return _why("buy-post")
    if KIND[card] in _BY_KIND:
        return _why(_BY_KIND[KIND[card]])
    if KIND[card] == cards.DISCARD:
        return _why("best-chances")
    if POINTS[card]:
        return _why("buy-points", points=game.scores[seat] + POINTS[card])
    cheaper = plain.made_cheaper(game, card, NAMES[BONUS_COLOUR[card]])
    return _why("buy-bonus", count=cheaper) if cheaper else _why("best-chances")
