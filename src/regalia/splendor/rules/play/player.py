"""What one player holds."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from regalia.core import bits
from regalia.core.rng import mix
from regalia.jewels import gems, paying
from regalia.jewels.holder import Holder
from regalia.splendor.rules.pieces.cards import BONUSES, COST, FIRST_ORIENT, HASHED_AS, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_POINTS, nobles_met

_HALF: Final = 48


@final
@mypyc_attr(acyclic=True)
class Player(Holder):
    def __init__(self) -> None:
        super().__init__()
        self.card_count: i64 = 0
        # Bit sets of ids. The cards bought take two words.
        self.nobles: i64 = 0
        self.nobles_met: i64 = 0
        self.low_cards: i64 = 0
        self.high_cards: i64 = 0
        # The remaining fields belong to the expansions, whose modules update them.
        self.city: i64 = 0
        self.posts: i64 = 0
        self.has_double_gold = False
        # The Orient cards owned, as a bit set from FIRST_ORIENT, and the copy cards' colours.
        self.orient_cards: i64 = 0
        self.copies: i64 = 0
        # How much gold the gold cards stand for.
        self.card_gold: i64 = 0
        # The nobles set aside.
        self.claimed: i64 = 0
        # The slots that bear at least one, at least two, and three of the player's strongholds.
        self.occupied: i64 = 0
        self.occupied_twice: i64 = 0
        self.occupied_thrice: i64 = 0

    def copy_from(self, source: "Player") -> None:
        self.copy_holdings_from(source)
        self.card_count = source.card_count
        self.nobles = source.nobles
        self.nobles_met = source.nobles_met
        self.low_cards = source.low_cards
        self.high_cards = source.high_cards

    def copy_expansions_from(self, source: "Player") -> None:
        self.city = source.city
        self.posts = source.posts
        self.has_double_gold = source.has_double_gold
        self.orient_cards = source.orient_cards
        self.copies = source.copies
        self.card_gold = source.card_gold
        self.claimed = source.claimed
        self.occupied = source.occupied
        self.occupied_twice = source.occupied_twice
        self.occupied_thrice = source.occupied_thrice

    def expansions_fingerprint(self) -> i64:
        hashed = mix(mix(mix(self.city, self.posts << 8), self.orient_cards), self.copies)
        hashed = mix(mix(hashed, self.claimed), self.occupied)
        return mix(mix(hashed, self.occupied_twice), self.occupied_thrice)

    def fingerprint(self) -> i64:
        hashed = mix(mix(mix(self.tokens, self.nobles), self.low_cards), self.high_cards)
        # The order of reserved cards means nothing, so their hashes are merged without one.
        for place in range(self.reserved_count):
            hashed ^= mix(HASHED_AS[self.reserved[place]], (self.blind >> place & 1) << 8)
        return hashed

    def due(self, card: i64) -> i64:
        """The card's price after bonuses."""
        return gems.lacking(COST[card], self.bonuses)

    def means(self) -> i64:
        """The wealth, with the gold that cards stand for."""
        return self.wealth() + self.card_gold * gems.ONE_GOLD

    def lacking(self, card: i64) -> i64:
        """The part of the price that the gems held do not cover."""
        return gems.lacking(COST[card], self.wealth())

    def shortfall(self, card: i64) -> i64:
        """How many tokens are missing once gold is counted. Not positive if affordable."""
        short = gems.shortfall(COST[card], self.means())
        if self.has_double_gold:
            short -= min(gems.gold(self.means()), gems.total(gems.pairs(self.lacking(card))))
        return short

    def can_afford(self, card: i64) -> bool:
        return self.shortfall(card) <= 0

    def least_payment(self, card: i64) -> i64:
        """The price with as little gold as possible."""
        return self.payment_with(self.due(card), self.gold_for(self.lacking(card)))

    def payment_with(self, due: i64, gold: i64) -> i64:
        """The tokens that pay what is due, with so much gold on each colour."""
        covered = 2 * gold if self.has_double_gold else gold
        return paying.with_gold(due, covered, gems.total(gold))

    def gold_for(self, wanted: i64) -> i64:
        """How much gold stands for those gems, colour by colour."""
        return wanted - gems.pairs(wanted) if self.has_double_gold else wanted

    def cards(self) -> list[int]:
        high = [card + _HALF for card in bits.members(self.high_cards)]
        orient = [card + FIRST_ORIENT for card in bits.members(self.orient_cards)]
        return bits.members(self.low_cards) + high + orient

    def gain_card(self, card: i64) -> None:
        self._count_card(card, 1)

    def lose_card(self, card: i64) -> None:
        self._count_card(card, -1)

    def _count_card(self, card: i64, change: i64) -> None:
        if card < _HALF:
            self.low_cards ^= bits.only(card)
        elif card < FIRST_ORIENT:
            self.high_cards ^= bits.only(card - _HALF)
        else:
            self.orient_cards ^= bits.only(card - FIRST_ORIENT)
        self.card_count += change
        self.points += change * POINTS[card]
        self.add_bonuses(change * BONUSES[card])

    def add_bonuses(self, bonuses: i64) -> None:
        self.bonuses += bonuses
        self.nobles_met = nobles_met(self.bonuses)

    def gain_noble(self, noble: i64) -> None:
        self.nobles |= bits.only(noble)
        self.points += NOBLE_POINTS
