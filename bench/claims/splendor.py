"""What each of Splendor's claims says, as a test of two replayed lines."""

from bench.claims import jewels
from bench.claims.jewels import NEVER
from regalia import registry

_NOBLES = {noble["id"]: noble for noble in registry.find("splendor").catalog()["nobles"]}


class Replay(jewels.Replay):
    OPEN = "market"


def _nears_noble(own: Replay, other: Replay, count: int) -> bool:
    bonuses = own.player(-1)["bonuses"]
    return any(
        sum(max(0, need - bonuses[gem]) for gem, need in _NOBLES[noble]["needs"].items()) <= count
        for noble in own.views[-1]["nobles"]
    )


def _starves(own: Replay, other: Replay, rival: int, gem: str, card: int) -> bool:
    left, others_left = (line.views[1]["bank"][gem] for line in (own, other))
    player = own.player(0, rival)
    # Gold comes one at a time, and stands in for any colour.
    is_gold = gem == "gold"
    return (
        (left == 0 < others_left or (left < 4 <= others_left and not is_gold))
        and any(
            count > player["tokens"][colour] + player["bonuses"][colour]
            for colour, count in own.cost(card).items()
            if is_gold or colour == gem
        )
        and other.got(card, rival) < NEVER
        and not own.in_reach(card, rival, other.got(card, rival) + 1)
    )


def _is_idle(own: Replay, other: Replay, gem: str) -> bool:
    counts = [own.player(0)["tokens"][gem], *own.held(gem)]
    is_taken = own.first[0] == "take" and gem in own.first
    return (
        is_taken and counts == sorted(counts) and not own.game.is_over and not own.returns(slice(1))
    )


CHECKS = jewels.CHECKS | {
    "more-posts": lambda a, b: len(a.new("posts")) > len(b.new("posts")),
    "noble": lambda a, b: a.new("nobles"),
    "noble-race": lambda a, b, rival: a.new("nobles") & b.new("nobles", rival),
    "nears-noble": _nears_noble,
    "starves": _starves,
    "rival-noble": lambda a, b, rival: a.new("nobles", rival),
    "no-gold": lambda a, b: a.first[0] == "reserve" and not a.views[0]["bank"]["gold"],
    "idle-gem": _is_idle,
}
