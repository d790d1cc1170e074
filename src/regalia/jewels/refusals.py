"""Why a move with cards or tokens is illegal, in the words that both games use."""

from regalia.core.errors import IllegalMove
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS, Holder


def absent(card: int) -> IllegalMove:
    return IllegalMove("card-absent", f"card {card} is not on the table", card=card)


def not_on_offer(card: int) -> IllegalMove:
    message = f"card {card} is neither on the table nor reserved by you"
    return IllegalMove("card-absent", message, card=card)


def reserve_full() -> IllegalMove:
    return IllegalMove("reserve-full", f"you already hold {MAX_RESERVED} reserved cards")


def nothing_to_copy(card: int) -> IllegalMove:
    return IllegalMove("nothing-to-copy", f"card {card} copies a bonus, and you have none")


def too_dear(card: int, lacking: int, shortfall: int) -> IllegalMove:
    counts = gems.present(lacking)
    message = f"card {card} needs " + ", ".join(f"{n} more {gem}" for gem, n in counts.items())
    if covered := gems.total(lacking) - shortfall:
        message += f", and your gold covers only {covered}"
    return IllegalMove("cannot-afford", message, card=card, count=shortfall)


def passing() -> IllegalMove:
    return IllegalMove("cannot-pass", "passing is allowed only when nothing else is")


def paying(card: int, payment: int, kept: int | None) -> IllegalMove:
    """`kept` is the kind that the move would keep, or None for another kind of move."""
    if kept is None:
        message = f"finish paying for card {card}: pay, or keep a gem and spend gold for it"
        return IllegalMove("finish-paying", message)
    if gems.count(payment, kept):
        return IllegalMove("no-spare-gold", "you have no more gold to put in")
    name = gems.KINDS[kept]
    return IllegalMove("not-in-payment", f"the payment holds no {name} to keep", gem=name)


def returning(holder: Holder, returned: int | None) -> IllegalMove:
    """`returned` is the kind that the move would return, or None for another kind of move."""
    if returned is not None:
        name = gems.KINDS[returned]
        return IllegalMove("token-absent", f"you hold no {name} to return", gem=name)
    excess = -holder.room()
    message = f"first return {excess} of your tokens, down to {MAX_TOKENS}"
    return IllegalMove("return-first", message, count=excess)


def dealing(card: int | None, is_unseen: bool, level: int, expansion: str = "") -> IllegalMove:
    """For a move made while a card of that level is due. `card` is the one that it would deal."""
    if is_unseen:
        return IllegalMove("bad-deal", "only a blind reserve can be dealt unseen")
    if card is not None:
        message = f"card {card} is not in {expansion + ' ' if expansion else ''}deck {level}"
        return IllegalMove("bad-deal", message, why="deck", level=level)
    source = f"the {expansion} of " if expansion else ""
    message = f"a card of {source}level {level} must be dealt first"
    return IllegalMove("bad-deal", message, why="due", level=level)
