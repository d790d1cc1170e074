"""What is true of a Splendor playout, beside that of the other move in the same world.

Each fact says exactly what its template in `claims.py` does. Its worth prefers an idea, such as a
card that pays for another, to the bare points that the idea brings.
"""

import math
from collections.abc import Iterator

from regalia.core import bits
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED
from regalia.parts.claims import Fact
from regalia.splendor.formats.view import cards_on_offer
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.rules.play import moves
from regalia.splendor.study.stories import SplendorStory as Story

# Two tokens of one colour may be taken only from a pile of this many.
_PILE_FOR_A_PAIR = 4
# In cards, and in tokens.
_NEAR_A_NOBLE, _FAR = 2, 2


def facts(own: Story, other: Story) -> Iterator[Fact]:
    yield from _ending(own)
    yield from _tempo(own, other)
    yield from _nobles(own, other)
    yield from _tokens(own, other)
    yield from _chains(own, other, own.seat)
    for rival in range(own.start.players):
        if rival != own.seat:
            yield from _chains(own, other, rival)
            yield from _rivalry(own, other, rival)
            yield from _denied_gems(own, other, rival)


def _gain(own: Story, other: Story, seat: int) -> float:
    """How much better off the seat is in the first story. A rival among several counts for less."""
    share = 1 if seat == own.seat else 2 / own.start.players
    return share * (own.standings[seat] - other.standings[seat])


def _card_worth(card: int, gain: float) -> float:
    """The part of a gain for which the card can account."""
    return min(int(POINTS[card]) + 1, gain)


def _is_sooner(own: Story, other: Story, seat: int, card: int) -> bool:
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
    for goal, helper in own.chains[seat]:
        is_reserved = goal in own.start.seats[seat].reserved
        code = ("chain" if is_own else "rival-chain") + ("-reserved" if is_reserved else "")
        # The bonus explains nothing if the card comes as soon without it.
        is_sooner = _is_sooner(own, other, seat, goal)
        yield Fact(
            code,
            is_sooner * 1.5 * _card_worth(goal, _gain(own, other, seat)),
            {
                **({} if is_own else {"rival": seat}),
                "gem": gems.NAMES[BONUS_COLOUR[helper]],
                "card": goal,
            },
            {"helper": helper} if helper in own.in_sight else {},
        )


def _tempo(own: Story, other: Story) -> Iterator[Fact]:
    seat, gain = own.seat, _gain(own, other, own.seat)
    for card, turn in own.gained[seat].items():
        if card not in own.in_sight:
            continue
        later, worth = other.gained[seat].get(card), _card_worth(card, gain)
        # That a move buys the card which it buys is no news.
        yield Fact("reaches-card", worth * (turn > 0), {"card": card})
        if turn == 1:
            yield Fact("next-turn", 1.15 * worth * (later != 0), {"card": card})
        if later is not None and later > turn:
            yield Fact("sooner", 1.4 * min(1.5, gain), {"card": card})
    player, twin = own.end.seats[seat], other.end.seats[seat]
    for count in range(1, int(player.points - twin.points) + 1):
        yield Fact("more-points", 0.55 * count, {"count": count})
    if player.points >= twin.points:
        for count in range(1, int(player.card_count - twin.card_count) + 1):
            yield Fact("more-cards", 0.6 * count, {"count": count})
    for card in own.in_sight.intersection(cards_on_offer(own.end, player)):
        if POINTS[card] > 1 and player.can_afford(card) and not own.winners:
            yield Fact(
                "in-reach",
                0.25 * int(POINTS[card]) * (gain > -0.5 and card not in other.gained[seat]),
                {"card": card},
            )
    if bits.size(player.posts) > bits.size(twin.posts):
        yield Fact("more-posts", 2, {})


def _nobles_won(story: Story, seat: int) -> list[int]:
    return bits.members(story.end.seats[seat].nobles & ~story.start.seats[seat].nobles)


def _cards_from_nobles(story: Story) -> dict[int, int]:
    """By noble still on offer at the end, how many bonuses the mover lacks."""
    player = story.end.seats[story.seat]
    return {
        noble: gems.total(gems.lacking(NOBLE_NEEDS[noble], player.bonuses))
        for noble in bits.members(story.end.nobles | player.claimed)
    }


def _nobles(own: Story, other: Story) -> Iterator[Fact]:
    won, others_won = _nobles_won(own, own.seat), _nobles_won(other, own.seat)
    if won:
        yield Fact("noble", 3.5, {}, {"noble": won[0]})
    for rival in set(range(own.start.players)) - {own.seat}:
        if lost := _nobles_won(own, rival):
            yield Fact("rival-noble", 3, {"rival": rival}, {"noble": lost[0]})
        for noble in set(won).intersection(_nobles_won(other, rival)):
            yield Fact("noble-race", 7, {"rival": rival}, {"noble": noble})
    lacking = _cards_from_nobles(own)
    if lacking:
        noble = min(lacking, key=lacking.__getitem__)
        for count in range(max(1, lacking[noble]), _NEAR_A_NOBLE + 1):
            worth = (len(won) >= len(others_won)) * 1.5 / count
            yield Fact("nears-noble", worth, {"count": count}, {"noble": noble})


def _tokens(own: Story, other: Story) -> Iterator[Fact]:
    seat, first = own.seat, own.moves[0]
    for count in range(1, own.returned[0] + 1):
        yield Fact("hands-back", 0.6 * count, {"count": count})
    for count in range(1, sum(own.returned[1:]) + 1):
        yield Fact("clogs", 0.35 * count, {"count": count})
    before = own.start.seats[seat]
    gold, others_gold = (
        gems.gold(story.after[seat][0].seats[seat].tokens) for story in (own, other)
    )
    if gold < min(gems.gold(before.tokens), others_gold):
        yield Fact("uses-gold", 0.45, {})
    if others_gold < gold == gems.gold(before.tokens):
        for card in sorted(own.paid_in_gold & own.in_sight):
            worth = _card_worth(card, 0.7 + _gain(own, other, seat))
            # The gold explains nothing if the card comes as soon without it.
            yield Fact(
                "gold-pays", 1.1 * worth * _is_sooner(own, other, seat, card), {"card": card}
            )
    if moves.VERB[first] in (moves.RESERVE, moves.RESERVE_DECK):
        if not gems.gold(own.start.bank):
            yield Fact("no-gold", 0.7, {})
        if all(table.seats[seat].reserved_count == MAX_RESERVED for table in own.after[seat]):
            yield Fact("full-reserve", 0.5, {})
        card, player = (
            own.after[seat][0].seats[seat].reserved[before.reserved_count],
            own.end.seats[seat],
        )
        for count in range(_FAR, player.shortfall(card) + 1) if card in player.reserved else ():
            yield Fact(
                "far-reserve",
                0.1 + 0.08 * count,
                {"count": count},
                {"card": card} if card in own.in_sight else {},
            )
    elif moves.VERB[first] == moves.TAKE and not own.returned[0]:
        for colour in set(moves.TAKES[first]):
            held = [gems.count(table.seats[seat].tokens, colour) for table in own.after[seat]]
            if held == sorted(held) and not own.winners:
                is_shared = other.moves[0] < moves.RESERVE and colour in moves.TAKES[other.moves[0]]
                yield Fact("idle-gem", 0.3 * (not is_shared), {"gem": gems.NAMES[colour]})


def _rivalry(own: Story, other: Story, rival: int) -> Iterator[Fact]:
    seat, gain = own.seat, _gain(own, other, rival)
    swing = _gain(own, other, seat) - gain
    first = own.moves[0]
    if moves.VERB[first] in (moves.BUY, moves.RESERVE):
        card = moves.SUBJECT[first]
        if card in other.taken[rival]:
            yield Fact("denies", 1.4 * _card_worth(card, swing), {"rival": rival, "card": card})
    for card in sorted(own.taken[rival] & own.in_sight):
        details: dict[str, int | str] = {"rival": rival, "card": card}
        if card in other.taken[seat]:
            yield Fact("beaten-to", 1.3 * _card_worth(card, -swing), details)
        if card in own.gained[rival] and not other.could_have(rival, card):
            yield Fact("lets-afford", _card_worth(card, gain), details)
    more = int(own.end.seats[rival].points - other.end.seats[rival].points)
    for count in range(1, more + 1):
        yield Fact("rival-scores", 0.5 * min(count, gain), {"rival": rival, "count": count})


def _denied_gems(own: Story, other: Story, rival: int) -> Iterator[Fact]:
    """The mover leaves a pile too small for a take that the other move allows."""
    bank, others_bank = (story.after[own.seat][0].bank for story in (own, other))
    for colour in range(gems.COLOURS):
        left, others_left = gems.count(bank, colour), gems.count(others_bank, colour)
        if left == 0 < others_left or left < _PILE_FOR_A_PAIR <= others_left:
            for card, turn in other.gained[rival].items():
                is_needed = gems.count(own.start.seats[rival].lacking(card), colour)
                if card in own.in_sight and is_needed and not own.could_have(rival, card, turn + 1):
                    # A card that the mover takes is kept from the rival by that, and not by gems.
                    worth = _card_worth(card, -_gain(own, other, rival))
                    worth *= (1.7 if left == 0 else 1.1) * (card not in own.taken[own.seat])
                    details = {"rival": rival, "gem": gems.NAMES[colour], "card": card}
                    yield Fact("starves", worth, {**details})
