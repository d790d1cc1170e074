"""What a move does for its player's cards, from views of before and after it."""

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.game import Game
from regalia.core.knowledge import mover_of
from regalia.jewels.holder import MAX_TOKENS
from regalia.parts.reasons import Details

TEXTS = {
    "buy-points": "It raises the score to {points}.",
    "buy-bonus": "Its bonus makes {count} of the cards on offer cheaper.",
    "reserve-denies": "A rival could buy this card now.",
    "reserve-keeps": "It keeps that card safe, {short:token} away.",
    "makes-affordable": "It puts {card} within reach.",
    "draws-nearer": "It leaves {card} {short:token} away.",
}


def _shortfalls(game: Game, seat: int) -> dict[int, int]:
    """By card, the tokens that the seat lacks."""
    prices = game.view(seat)["prices"]
    return {price["card"]: price["short"] for price in prices if "barred" not in price}


def is_wanted(game: Game, card: int) -> bool:
    """Whether a rival of the mover could buy the card."""
    rivals = set(range(game.players)) - {game.to_move}
    return any(_shortfalls(game, rival).get(card) == 0 for rival in rivals)


def made_cheaper(game: Game, card: int, gem: str) -> int:
    """How many of the other cards on offer a bonus of that colour makes cheaper."""
    prices = game.view(mover_of(game))["prices"]
    return sum(gem in price["due"] for price in prices if price["card"] != card)


def for_tokens(
    game: Game, after: Game, reserved: int, points: vec[i64], levels: vec[i64]
) -> tuple[str, Details]:
    """The code and details for a move that brings tokens, or that reserves an open card."""
    seat = mover_of(game)
    if reserved and is_wanted(game, reserved):
        return "reserve-denies", {}
    # Tokens over the limit must yet go back, so they bring no card nearer for certain.
    if sum(after.view(seat)["players"][seat]["tokens"].values()) > MAX_TOKENS:
        return "best-chances", {}
    before, now = _shortfalls(game, seat), _shortfalls(after, seat)
    nearer = [offered for offered in now if now[offered] < before.get(offered, 0)]
    if reserved and points[reserved] and now.get(reserved):
        return "reserve-keeps", {"points": points[reserved], "short": now[reserved]}
    if not nearer:
        return "best-chances", {}
    goal = max(nearer, key=lambda offered: (points[offered] + 1) / (1 + now[offered]) ** 2)
    facts: Details = {"card": goal, "level": levels[goal] + 1, "points": points[goal]}
    if now[goal]:
        return "draws-nearer", {"short": now[goal], **facts}
    return "makes-affordable", facts
