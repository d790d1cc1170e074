"""Splendor's observation, version 0. docs/research.md gives its layout."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.observer import Observer
from regalia.core.packing import byte_at, eight, three
from regalia.core.state import State
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, UNKNOWN
from regalia.splendor.rules.expansions import cities, orient, strongholds
from regalia.splendor.rules.pieces.cards import (
    ALL_CARDS,
    BONUS_COLOUR,
    CARDS,
    COST,
    DECK,
    DECKS,
    FIRST_ORIENT,
    NO_COLOUR,
    POINTS,
)
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import ORIENT, ORIENT_SLOTS, SLOTS
from regalia.splendor.rules.state import Splendor

_NOBLE_PLACES: Final = 5
_FIRST_NOBLE: Final = 3
_FIRST_SLOT: Final = _FIRST_NOBLE + _NOBLE_PLACES
_EXPANSION_WORDS: Final = 13
_PLAYER_EXPANSION_WORDS: Final = 2
_FACE_DOWN: Final[i64] = UNKNOWN + DECKS
_NOTHING_YET: Final = -1


def _card_words(first_unknown: int) -> vec[i64]:
    """Each card's word, indexed by id, and then by id again for a card that lies face down.

    That card, like an unknown one, shows only its deck, counted on from the last id.
    """
    known = [
        COST[card] | three(BONUS_COLOUR[card] + 1, POINTS[card], card)
        for card in range(1, ALL_CARDS + 1)
    ]
    unknown = [three(0, 0, first_unknown + deck) for deck in range(DECKS)]
    words = [0, *known, *[0] * (UNKNOWN - ALL_CARDS - 1), *unknown]
    return vec[i64](words + [unknown[DECK[card]] for card in range(_FACE_DOWN)])


_BASE_CARD_WORDS: Final = _card_words(CARDS + 1)
_ORIENT_CARD_WORDS: Final = _card_words(ALL_CARDS + 1)


@final
class SplendorObserver(Observer):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        players = start.players
        self.words = _FIRST_SLOT + SLOTS + players * (2 + MAX_RESERVED)
        assert isinstance(start, Splendor)
        if start.expansions:
            self.words += _EXPANSION_WORDS + players * _PLAYER_EXPANSION_WORDS
        self._card_words = _ORIENT_CARD_WORDS if start.has(ORIENT) else _BASE_CARD_WORDS
        # What `rewrite` last wrote its nobles and its market from.
        self._nobles: i64 = _NOTHING_YET
        self._market: i64 = _NOTHING_YET

    def clear(self) -> None:
        self._nobles = self._market = _NOTHING_YET

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Splendor)
        _write_nobles(state.nobles, out, at + _FIRST_NOBLE)
        self._write_market(state, out, at + _FIRST_SLOT)
        self._write_the_rest(state, seat, out, at)

    def rewrite(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        assert isinstance(state, Splendor)
        table: Splendor = state
        # Within one game, no card comes or goes without a change to a deck or to the open slots.
        market = self._write_the_rest(table, seat, out, at) | table.open_slots
        if market != self._market:
            self._market = market
            self._write_market(table, out, at + _FIRST_SLOT)
        if table.nobles != self._nobles:
            self._nobles = table.nobles
            _write_nobles(table.nobles, out, at + _FIRST_NOBLE)

    def _write_market(self, table: Splendor, out: vec[i64], at: i64) -> None:
        market, card_words = table.market, self._card_words
        for slot in range(i64(SLOTS)):
            out[at + slot] = card_words[market[slot]]

    def _write_the_rest(self, table: Splendor, seat: i64, out: vec[i64], at: i64) -> i64:
        """Returns the deck sizes, as a word's last three bytes."""
        decks = three(table.deck_sizes[0], table.deck_sizes[1], table.deck_sizes[2])
        out[at] = eight(seat, table.seat, table.phase, table.round, table.target, 0, 0, 0) | decks
        house_rules = i64(table.short_takes) + 2 * i64(table.strict_limit)
        out[at + 1] = table.bank | three(0, table.passes, house_rules)
        out[at + 2] = table.payment | three(0, 0, table.buying)
        at += _FIRST_SLOT + SLOTS
        card_words, players = self._card_words, table.players
        for offset in range(players):
            player = table.seats[seat + offset - bits.when(seat + offset >= players, players)]
            nobles = bits.size(player.nobles) if player.nobles else i64(0)
            out[at] = player.tokens
            out[at + 1] = player.bonuses | three(player.points, nobles, player.blind)
            hidden, reserved = bits.when(offset > 0, player.blind), player.reserved
            for place in range(i64(MAX_RESERVED)):
                face = (hidden >> place & 1) * _FACE_DOWN
                out[at + 2 + place] = card_words[face + reserved[place]]
            at += 2 + MAX_RESERVED
        if table.expansions:
            _write_expansions(table, seat, out, at)
        return decks


def _write_nobles(nobles: i64, out: vec[i64], at: i64) -> None:
    for place in range(i64(_NOBLE_PLACES)):
        noble = bits.lowest(nobles) if nobles else i64(0)
        out[at + place] = NOBLE_NEEDS[noble] | three(0, 0, noble) if nobles else i64(0)
        nobles = bits.without_lowest(nobles)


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
