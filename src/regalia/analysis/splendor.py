"""Says what a Splendor move does for its player, from views of before and after it."""

from functools import partial

from regalia.analysis.reasons import reason
from regalia.analysis.schemas import Reason
from regalia.core.game import Game
from regalia.splendor.pieces.cards import BONUS_COLOUR, LEVEL, POINTS
from regalia.splendor.pieces.gems import NAMES

TEXTS = {
    "buy-noble": "It brings a noble.",
    "buy-points": "It raises the score to {points}.",
    "buy-bonus": "Its bonus makes {count} of the cards on offer cheaper.",
    "reserve-denies": "A rival could buy this card now.",
    "reserve-keeps": "It keeps a {points}-point card safe, {short:token} away.",
    "makes-affordable": "It puts a level {level} card within reach, worth {points}.",
    "draws-nearer": "It leaves a level {level} card, worth {points}, {short:token} away.",
    "return-spare": "The cards in reach can best do without it.",
}
_why = partial(reason, TEXTS)


def _shortfalls(game: Game, seat: int) -> dict[int, int]:
    return {price["card"]: price["short"] for price in game.view(seat)["prices"]}


def explain(game: Game, move: str) -> Reason:
    seat, after, (verb, *words) = game.to_move, game.copy(chance="manual"), move.split()
    assert seat is not None
    after.play(move)
    card = int(words[0]) if verb in ("buy", "reserve") and words[0].isdecimal() else 0
    if verb == "buy":
        return _explain_buy(game, after.copy(chance="auto"), seat, card)
    if verb == "return":
        return _why("return-spare")
    rivals = set(range(game.players)) - {seat}
    if card and any(_shortfalls(game, rival).get(card) == 0 for rival in rivals):
        return _why("reserve-denies")
    before, now = _shortfalls(game, seat), _shortfalls(after, seat)
    nearer = [own for own in now if now[own] < before.get(own, 0)]
    if card and POINTS[card] and now[card]:
        return _why("reserve-keeps", points=POINTS[card], short=now[card])
    if not nearer:
        return _why("best-chances")
    goal = max(nearer, key=lambda own: (POINTS[own] + 1) / (1 + now[own]) ** 2)
    facts = {"level": LEVEL[goal] + 1, "points": POINTS[goal]}
    return (
        _why("draws-nearer", short=now[goal], **facts)
        if now[goal]
        else _why("makes-affordable", **facts)
    )


def _explain_buy(game: Game, after: Game, seat: int, card: int) -> Reason:
    if "pay" in after.legal_moves():
        after.play("pay")
    if after.scores[seat] > game.scores[seat] + POINTS[card] or "noble" in str(after.legal_moves()):
        return _why("buy-noble")
    if POINTS[card]:
        return _why("buy-points", points=after.scores[seat])
    prices = [price for price in game.view(seat)["prices"] if price["card"] != card]
    return _why(
        "buy-bonus", count=sum(NAMES[BONUS_COLOUR[card]] in price["due"] for price in prices)
    )
