"""What is true of a Splendor playout, beside that of the other move in the same world.

Each fact says exactly what its template in `claims.py` does. `jewels/study/facts.py` has those that
Splendor Duel shares.
"""

from collections.abc import Iterator

from regalia.core import bits
from regalia.jewels import gems
from regalia.jewels.study.facts import card_worth, common_facts, gain
from regalia.parts.claims import Fact
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.rules.play import moves
from regalia.splendor.study.stories import SplendorStory as Story

# Two tokens of one colour may be taken only from a pile of this many.
_PILE_FOR_A_PAIR = 4
# In cards.
_NEAR_A_NOBLE = 2


def facts(own: Story, other: Story) -> Iterator[Fact]:
    yield from common_facts(own, other, "bank-gold")
    if bits.size(own.end.seats[own.seat].posts) > bits.size(other.end.seats[own.seat].posts):
        yield Fact("more-posts", 2, {})
    yield from _nobles(own, other)
    yield from _tokens(own, other)
    for rival in range(own.start.players):
        if rival != own.seat:
            yield from _denied_gems(own, other, rival)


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
    if own.is_reserving() and not gems.gold(own.start.bank):
        yield Fact("no-gold", 0.7, {})
    if moves.VERB[first] == moves.TAKE and not own.returned[0]:
        for colour in set(moves.TAKES[first]):
            held = [gems.count(table.seats[seat].tokens, colour) for table in own.after[seat]]
            if held == sorted(held) and not own.winners:
                is_shared = other.moves[0] < moves.RESERVE and colour in moves.TAKES[other.moves[0]]
                gem = gems.NAMES[colour]
                yield Fact(
                    "idle-gem", 0.3 * (not is_shared), {"gem": gem}, {"source": f"bank-{gem}"}
                )


def _denied_gems(own: Story, other: Story, rival: int) -> Iterator[Fact]:
    """The mover leaves a pile too small for a take that the other move allows, or no gold."""
    bank, others_bank = (story.after[own.seat][0].bank for story in (own, other))
    for colour, gem in enumerate(gems.NAMES):
        is_gold = colour == gems.GOLD
        left, others_left = gems.count(bank, colour), gems.count(others_bank, colour)
        if left == 0 < others_left or (left < _PILE_FOR_A_PAIR <= others_left and not is_gold):
            for card, turn in other.gained[rival].items():
                lacking = own.start.seats[rival].lacking(card)
                is_needed = lacking if is_gold else gems.count(lacking, colour)
                if card in own.in_sight and is_needed and not own.could_have(rival, card, turn + 1):
                    # A card that the mover takes is kept from the rival by that, and not by gems.
                    worth = card_worth(own, card, -gain(own, other, rival))
                    worth *= (1.7 if left == 0 else 1.1) * (card not in own.taken[own.seat])
                    yield Fact("starves", worth, {"rival": rival, "gem": gem, "card": card})
