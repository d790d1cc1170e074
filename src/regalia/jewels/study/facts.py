"""What is true of a playout in either game, beside that of the other move in the same world.

Each fact says exactly what its template in `claims.py` does. Its worth prefers an idea, such as a
card that pays for another, to the bare points that the idea brings.
"""

import math
from collections.abc import Iterator
from typing import Any

from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED
from regalia.jewels.study import stories
from regalia.parts.claims import Fact

Story = stories.Story[Any]
# In tokens.
_FAR = 2


def common_facts(own: Story, other: Story, spent: str) -> Iterator[Fact]:
    """`spent` is the spot of the table to which gold goes when it is paid."""
    yield from _ending(own)
    yield from _tempo(own, other)
    yield from _tokens(own, other, spent)
    yield from _reserving(own)
    yield from _chains(own, other, own.seat)
    for rival in range(own.start.players):
        if rival != own.seat:
            yield from _chains(own, other, rival)
            yield from _rivalry(own, other, rival)


def gain(own: Story, other: Story, seat: int) -> float:
    """How much better off the seat is in the first story. A rival among several counts for less."""
    share = 1 if seat == own.seat else 2 / len(own.standings)
    return share * (own.standings[seat] - other.standings[seat])


def card_worth(own: Story, card: int, gained: float) -> float:
    """The part of a gain for which the card can account."""
    return min(own.card_worth(card), gained)


def is_sooner(own: Story, other: Story, seat: int, card: int) -> bool:
    """Whether the seat gets the card in the first story, and later or never in the second."""
    return own.gained[seat].get(card, math.inf) < other.gained[seat].get(card, math.inf)


def _ending(own: Story) -> Iterator[Fact]:
    for winner in [own.seat] if own.seat in own.winners else own.winners:
        code, who = ("wins", {}) if winner == own.seat else ("rival-wins", {"rival": winner})
        yield Fact(code, 4, {**who})
        for card, turn in own.gained[winner].items():
            if turn == len(own.after[winner]) - 1 and card in own.in_sight:
                yield Fact(f"{code}-with", 5, {**who, "card": card})


def _chains(own: Story, other: Story, seat: int) -> Iterator[Fact]:
    is_own = seat == own.seat
    for goal, helper, colour in own.chains[seat]:
        is_reserved = goal in own.player(own.start, seat).reserved
        code = ("chain" if is_own else "rival-chain") + ("-reserved" if is_reserved else "")
        # The bonus explains nothing if the card comes as soon without it.
        worth = is_sooner(own, other, seat, goal) * card_worth(own, goal, gain(own, other, seat))
        yield Fact(
            code,
            1.5 * worth,
            {**({} if is_own else {"rival": seat}), "gem": gems.NAMES[colour], "card": goal},
            {"helper": helper} if helper in own.in_sight else {},
        )


def _tempo(own: Story, other: Story) -> Iterator[Fact]:
    seat, gained = own.seat, gain(own, other, own.seat)
    for card, turn in own.gained[seat].items():
        if card not in own.in_sight:
            continue
        later, worth = other.gained[seat].get(card), card_worth(own, card, gained)
        # That a move buys the card which it buys is no news.
        yield Fact("reaches-card", worth * (turn > 0), {"card": card})
        if turn == 1:
            yield Fact("next-turn", 1.15 * worth * (later != 0), {"card": card})
        if later is not None and later > turn:
            yield Fact("sooner", 1.4 * min(1.5, gained) * (turn > 0), {"card": card})
    player, twin = own.player(own.end, seat), other.player(other.end, seat)
    for count in range(1, int(player.points - twin.points) + 1):
        yield Fact("more-points", 0.55 * count, {"count": count})
    if player.points >= twin.points:
        for count in range(1, len(player.cards()) - len(twin.cards()) + 1):
            yield Fact("more-cards", 0.6 * count, {"count": count})
    for card in sorted(own.in_sight):
        if own.POINTS[card] > 1 and own.can_buy(own.end, seat, card) and not own.winners:
            is_news = gained > -0.5 and card not in other.gained[seat]
            yield Fact("in-reach", 0.25 * int(own.POINTS[card]) * is_news, {"card": card})


def _tokens(own: Story, other: Story, spent: str) -> Iterator[Fact]:
    seat = own.seat
    for count in range(1, own.returned[0] + 1):
        yield Fact("hands-back", 0.6 * count, {"count": count})
    for count in range(1, sum(own.returned[1:]) + 1):
        yield Fact("clogs", 0.35 * count, {"count": count})
    had = gems.gold(own.player(own.start, seat).tokens)
    gold, others_gold = own.held(gems.GOLD), other.held(gems.GOLD)
    if gold < min(had, others_gold):
        yield Fact("uses-gold", 0.45, {}, {"spent": spent})
    if others_gold < gold == had:
        for card in sorted(own.paid_in_gold & own.in_sight):
            worth = card_worth(own, card, 0.7 + gain(own, other, seat))
            # The gold explains nothing if the card comes as soon without it.
            yield Fact("gold-pays", 1.1 * worth * is_sooner(own, other, seat, card), {"card": card})


def _reserving(own: Story) -> Iterator[Fact]:
    if not own.is_reserving():
        return
    players = [own.player(table, own.seat) for table in own.after[own.seat]]
    if all(player.reserved_count == MAX_RESERVED for player in players):
        yield Fact("full-reserve", 0.5, {})
    card = players[0].reserved[own.player(own.start, own.seat).reserved_count]
    last = own.player(own.end, own.seat)
    for count in range(_FAR, last.shortfall(card) + 1) if card in last.reserved else ():
        pieces = {"card": card} if card in own.in_sight else {}
        yield Fact("far-reserve", 0.1 + 0.08 * count, {"count": count}, pieces)


def _rivalry(own: Story, other: Story, rival: int) -> Iterator[Fact]:
    seat, gained = own.seat, gain(own, other, rival)
    swing = gain(own, other, seat) - gained
    for card in own.first_cards():
        if card in other.taken[rival]:
            # The cause must outweigh its effect, which is the rival's gain after the other move.
            worth = 1.4 * card_worth(own, card, max(swing, -gained))
            yield Fact("denies", worth, {"rival": rival, "card": card})
    for card in sorted(own.taken[rival] & own.in_sight):
        details: dict[str, int | str] = {"rival": rival, "card": card}
        if card in other.taken[seat]:
            yield Fact("beaten-to", 1.3 * card_worth(own, card, -swing), details)
        if card in own.gained[rival] and not other.could_have(rival, card):
            yield Fact("lets-afford", card_worth(own, card, gained), details)
    more = int(own.player(own.end, rival).points - other.player(other.end, rival).points)
    # This claim names no cause, so a single point is not worth telling.
    for count in range(2, more + 1):
        yield Fact("rival-scores", 0.5 * min(count, gained), {"rival": rival, "count": count})
