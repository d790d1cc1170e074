"""What a seat knows of hidden cards.

A fact says that one card of a kind lies in one of some places. Each fact is about a different card.
It is packed into one word: the card, a bit set of places, and a span of buried groups.
"""

from typing import Final

from mypy_extensions import i64

from regalia.citadels.rules.play.listener import BURIED
from regalia.core import bits
from regalia.core.intlist import IntList

MAX_GROUPS: Final = 100
_PLACES: Final = 0x7FF


def make_fact(card: i64, places: i64, first_group: i64, end_group: i64) -> i64:
    span = first_group << 11 | end_group << 19 if first_group < end_group else 0
    return card << 27 | span | places


def exactly(card: i64, place: i64) -> i64:
    if place < BURIED:
        return make_fact(card, bits.only(place), 0, 0)
    return make_fact(card, 0, place - BURIED, place - BURIED + 1)


def anywhere(card: i64) -> i64:
    return make_fact(card, _PLACES, 0, MAX_GROUPS)


def card_in(fact: i64) -> i64:
    return fact >> 27


def places_in(fact: i64) -> i64:
    return fact & _PLACES


def first_group_in(fact: i64) -> i64:
    return fact >> 11 & 0xFF


def end_group_in(fact: i64) -> i64:
    return fact >> 19 & 0xFF


def allows(fact: i64, place: i64) -> bool:
    if place < BURIED:
        return bits.has(fact, place)
    return first_group_in(fact) <= place - BURIED < end_group_in(fact)


def breadth(fact: i64) -> i64:
    return bits.size(places_in(fact)) + end_group_in(fact) - first_group_in(fact)


def widened(fact: i64, other: i64) -> i64:
    """The fact, with the other's places allowed too."""
    first, end = first_group_in(fact), end_group_in(fact)
    if end_group_in(other):
        first = min(first, first_group_in(other)) if end else first_group_in(other)
        end = max(end, end_group_in(other))
    return make_fact(card_in(fact), places_in(fact | other), first, end)


def account_for(facts: IntList, card: i64, place: i64) -> None:
    """A card was seen to leave a place. Drops the fact, if any, that may have been about it."""
    best: i64 = -1
    best_order: i64 = 0
    for index in range(facts.count):
        fact = facts.items[index]
        if card_in(fact) == card and bits.has(fact, place):
            order = breadth(fact) << 40 | fact
            if best < 0 or order < best_order:
                best, best_order = index, order
    if best < 0:
        return
    dropped = facts.items[best]
    facts.items[best] = facts.last()
    facts.count -= 1
    # The card may have been the one that another fact is about, so those facts widen to cover both.
    for index in range(facts.count):
        fact = facts.items[index]
        if card_in(fact) == card and bits.has(fact, place):
            facts.items[index] = widened(fact, dropped)


def spread(facts: IntList, source: i64, place: i64) -> None:
    """Any card of the source may have gone to the place."""
    for index in range(facts.count):
        if bits.has(facts.items[index], source):
            facts.items[index] = widened(facts.items[index], exactly(0, place))


def rule_out(facts: IntList, place: i64) -> None:
    for index in range(facts.count):
        facts.items[index] &= ~bits.only(place)
