"""Splendor's observation, version 0. docs/research.md gives its layout."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.state import State
from regalia.observations.observer import Observer
from regalia.observations.packing import byte_at, eight, three
from regalia.splendor.expansions import cities, orient, strongholds
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import (
    ALL_CARDS,
    BONUS_COLOUR,
    CARDS,
    COST,
    DECK,
    DECKS,
    FIRST_ORIENT,
    NO_COLOUR,
    POINTS,
    UNKNOWN,
)
from regalia.splendor.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.play.player import MAX_RESERVED, Player
from regalia.splendor.play.table import ORIENT, ORIENT_SLOTS, SLOTS
from regalia.splendor.state import Splendor

_NOBLE_PLACES: Final = 5
_EXPANSION_WORDS: Final = 13
_PLAYER_EXPANSION_WORDS: Final = 2


def _card_words(first_unknown: int) -> vec[i64]:
    """By id. An unknown card shows only its deck, counted on from the last id."""
    known = [
        COST[card] | three(BONUS_COLOUR[card] + 1, POINTS[card], card)
        for card in range(1, ALL_CARDS + 1)
    ]
    unknown = [three(0, 0, first_unknown + deck) for deck in range(DECKS)]
    words = [0, *known, *[0] * (UNKNOWN - ALL_CARDS - 1), *unknown]
    return vec[i64](words)


_BASE_CARD_WORDS: Final = _card_words(CARDS + 1)
_ORIENT_CARD_WORDS: Final = _card_words(ALL_CARDS + 1)


@final
class SplendorObserver(Observer):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        players = start.players
        self.words = 3 + _NOBLE_PLACES + SLOTS + players * (2 + MAX_RESERVED)
        assert isinstance(start, Splendor)
        if start.expansions:
            self.words += _EXPANSION_WORDS + players * _PLAYER_EXPANSION_WORDS

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Splendor)
        decks, market = state.deck_sizes, state.market
        card_words = _ORIENT_CARD_WORDS if state.has(ORIENT) else _BASE_CARD_WORDS
        out[at] = eight(
            seat, state.seat, state.phase, state.round, state.target, decks[0], decks[1], decks[2]
        )
        house_rules = i64(state.short_takes) + 2 * i64(state.strict_limit)
        out[at + 1] = state.bank | three(0, state.passes, house_rules)
        out[at + 2] = state.payment | three(0, 0, state.buying)
        at += 3
        nobles = state.nobles
        for _ in range(i64(_NOBLE_PLACES)):
            noble = bits.lowest(nobles) if nobles else i64(0)
            out[at] = NOBLE_NEEDS[noble] | three(0, 0, noble) if nobles else i64(0)
            nobles = bits.without_lowest(nobles)
            at += 1
        for slot in range(i64(SLOTS)):
            out[at + slot] = card_words[market[slot]]
        at += SLOTS
        for offset in range(state.players):
            other = seat + offset
            player = state.seats[other if other < state.players else other - state.players]
            out[at] = player.tokens
            out[at + 1] = player.bonuses | three(
                player.points, bits.size(player.nobles), player.blind
            )
            for place in range(i64(MAX_RESERVED)):
                card = player.reserved[place]
                is_hidden = offset > 0 and bits.has(player.blind, place)
                out[at + 2 + place] = card_words[UNKNOWN + DECK[card] if is_hidden else card]
            at += 2 + MAX_RESERVED
        if state.expansions:
            _write_expansions(state, seat, out, at)


def _write_expansions(table: Splendor, seat: i64, out: vec[i64], at: i64) -> None:
    for word in range(i64(_EXPANSION_WORDS)):
        out[at + word] = 0
    out[at] = eight(
        table.expansions, table.effect, table.given_up, table.pair, table.card_gold, 0, 0, 0
    )
    left = table.cities
    for place in range(bits.size(left)):
        city = bits.nth(left, place)
        out[at + 1 + place] = cities.NEEDS[city] | three(
            cities.ANY_ONE_COLOUR[city], cities.LEAST_POINTS[city], city
        )
    if table.has(ORIENT):
        out[at] |= three(table.deck_sizes[3], table.deck_sizes[4], table.deck_sizes[5])
        for place in range(i64(6)):
            out[at + 4 + place] = _ORIENT_CARD_WORDS[table.market[bits.nth(ORIENT_SLOTS, place)]]
    for offset in range(table.players):
        player = table.seats[(seat + offset) % table.players]
        _write_strongholds(player, offset, out, at + 10)
        _write_player(player, out, at + _EXPANSION_WORDS + offset * _PLAYER_EXPANSION_WORDS)


def _write_strongholds(player: Player, offset: i64, out: vec[i64], at: i64) -> None:
    """A byte for each slot."""
    slots = player.occupied
    while slots:
        slot = bits.lowest(slots)
        slots = bits.without_lowest(slots)
        out[at + (slot >> 3)] |= byte_at(slot & 7, 4 * offset + strongholds.count_on(player, slot))


def _write_player(player: Player, out: vec[i64], at: i64) -> None:
    claimed = player.claimed >> 1
    out[at] = eight(
        player.city,
        player.posts >> 1,
        player.card_gold,
        player.card_count,
        claimed & bits.below(6),
        claimed >> 6,
        0,
        0,
    )
    copies: i64 = 0
    owned = player.orient_cards
    while owned:
        card = FIRST_ORIENT + bits.lowest(owned)
        owned = bits.without_lowest(owned)
        colour = orient.colour_of(player, card)
        copies += bits.when(orient.is_copy(card) and colour != NO_COLOUR, gems.one(colour))
    out[at + 1] = copies
