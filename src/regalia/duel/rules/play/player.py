"""What one player holds."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from regalia.core import bits
from regalia.core.rng import mix
from regalia.duel.rules.pieces.cards import (
    BONUS,
    BONUS_COUNT,
    COST,
    CROWNS,
    JOKER,
    JOKER_INDEX,
    POINTS,
    ROYAL_POINTS,
)
from regalia.jewels import gems, paying
from regalia.jewels.holder import MAX_RESERVED, Holder

WINNING_POINTS: Final = 20
WINNING_CROWNS: Final = 10
WINNING_COLOUR_POINTS: Final = 10
FIRST_ROYAL_CROWNS: Final = 3
SECOND_ROYAL_CROWNS: Final = 6
NO_VICTORY: Final = 0
BY_POINTS: Final = 1
BY_CROWNS: Final = 2
BY_COLOUR: Final = 3
_HALF: Final = 40


def royals_earned(crowns: i64) -> i64:
    return i64(crowns >= FIRST_ROYAL_CROWNS) + i64(crowns >= SECOND_ROYAL_CROWNS)


def victory(points: i64, crowns: i64, colour_points: i64) -> i64:
    """The first victory that these totals meet. The last is the points of the best colour."""
    if points >= WINNING_POINTS:
        return BY_POINTS
    if crowns >= WINNING_CROWNS:
        return BY_CROWNS
    return i64(BY_COLOUR) if colour_points >= WINNING_COLOUR_POINTS else i64(NO_VICTORY)


@final
@mypyc_attr(acyclic=True)
class Player(Holder):
    def __init__(self) -> None:
        super().__init__()
        self.privileges: i64 = 0
        self.crowns: i64 = 0
        # The points on the cards of each colour, packed like tokens.
        self.colour_points: i64 = 0
        # Bit sets of ids. The cards bought take two words.
        self.royals: i64 = 0
        self.low_cards: i64 = 0
        self.high_cards: i64 = 0
        # Three bits for each joker: its colour plus one, or 0.
        self.jokers: i64 = 0
        # With `hoarding_loses`, the turns that began with all the gold and pearls in hand.
        self.hoarding: i64 = 0

    def copy_from(self, source: "Player") -> None:
        self.copy_holdings_from(source)
        self.privileges = source.privileges
        self.crowns = source.crowns
        self.colour_points = source.colour_points
        self.royals = source.royals
        self.low_cards = source.low_cards
        self.high_cards = source.high_cards
        self.jokers = source.jokers
        self.hoarding = source.hoarding

    def fingerprint(self) -> i64:
        counts = ((self.jokers * 32 + self.royals) * 4 + self.privileges) * 4 + self.hoarding
        hashed = mix(mix(mix(mix(1, self.tokens), counts), self.low_cards), self.high_cards)
        # The order of reserved cards means nothing, so their hashes are added up.
        reserved: i64 = 0
        for place in range(self.reserved_count):
            reserved += mix(self.reserved[place], (self.blind >> place & 1) << 8) >> 2
        return mix(hashed, reserved)

    def due(self, card: i64) -> i64:
        """The card's price after bonuses."""
        return gems.lacking(COST[card], self.bonuses)

    def lacking(self, card: i64) -> i64:
        """The part of the price that the gems and pearls held do not cover."""
        return gems.lacking(COST[card], self.wealth())

    def shortfall(self, card: i64) -> i64:
        """How many tokens are missing once gold is counted. Not positive if affordable."""
        return gems.shortfall(COST[card], self.wealth())

    def has_nothing_to_copy(self, card: i64) -> bool:
        """Whether the card is a joker that the player may not buy, for want of a bonus."""
        return self.bonuses == 0 and BONUS[card] == JOKER

    def can_buy(self, card: i64) -> bool:
        return self.shortfall(card) <= 0 and not self.has_nothing_to_copy(card)

    def least_payment(self, card: i64) -> i64:
        """The price with as little gold as possible."""
        lacking = self.lacking(card)
        return paying.with_gold(self.due(card), lacking, gems.total(lacking))

    def cards(self) -> list[int]:
        high = [card + _HALF for card in bits.members(self.high_cards)]
        return bits.members(self.low_cards) + high

    def card_count(self) -> i64:
        return bits.size(self.low_cards) + bits.size(self.high_cards)

    def gain_card(self, card: i64) -> None:
        """A joker's bonus comes later, with `colour_joker`."""
        if card < _HALF:
            self.low_cards |= bits.only(card)
        else:
            self.high_cards |= bits.only(card - _HALF)
        self.points += POINTS[card]
        self.crowns += CROWNS[card]
        if BONUS[card] < gems.COLOURS:
            self._count_in_colour(card, BONUS[card])

    def colour_joker(self, card: i64, colour: i64) -> None:
        self.jokers |= colour + 1 << 3 * JOKER_INDEX[card]
        self._count_in_colour(card, colour)

    def _count_in_colour(self, card: i64, colour: i64) -> None:
        self.bonuses += BONUS_COUNT[card] * gems.one(colour)
        self.colour_points += POINTS[card] * gems.one(colour)

    def colour_of_joker(self, card: i64) -> i64:
        """The colour that the player gave the joker, or -1."""
        return (self.jokers >> 3 * JOKER_INDEX[card] & 7) - 1

    def gain_royal(self, royal: i64) -> None:
        self.royals |= bits.only(royal)
        self.points += ROYAL_POINTS[royal]

    def is_owed_royal(self) -> bool:
        return royals_earned(self.crowns) > bits.size(self.royals)

    def winning_colours(self) -> i64:
        return gems.colours_with(self.colour_points, WINNING_COLOUR_POINTS)

    def progress(self) -> i64:
        """The way made toward the nearest victory, on a scale on which each is 20."""
        by_crowns = self.crowns * (WINNING_POINTS // WINNING_CROWNS)
        by_colour = gems.greatest(self.colour_points) * (WINNING_POINTS // WINNING_COLOUR_POINTS)
        return max(self.points, max(by_crowns, by_colour))

    def victory(self) -> i64:
        # Finding the best colour is slower than asking whether any has enough.
        colour_points = bits.when(self.winning_colours() != 0, WINNING_COLOUR_POINTS)
        return victory(self.points, self.crowns, colour_points)

    def meets_a_victory(self) -> bool:
        return self.victory() != NO_VICTORY

    def may_reserve(self) -> bool:
        return self.reserved_count < MAX_RESERVED
