"""What one player wants, by rules of thumb. Everything is valued in points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.duel.rules.pieces.cards import (
    ABILITY,
    BONUS,
    BONUS_COUNT,
    CROWNS,
    JOKER,
    POINTS,
    ROYAL_POINTS,
)
from regalia.duel.rules.pieces.grid import LONGEST_LINE
from regalia.duel.rules.play.player import (
    NO_VICTORY,
    WINNING_POINTS,
    Player,
    royals_earned,
    victory,
)
from regalia.duel.rules.play.table import SLOTS, Table
from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED, MAX_TOKENS, NO_CARD

# A player's places are the pyramid's slots, followed by their own reserved cards.
PLACES: Final = SLOTS + MAX_RESERVED
KINDS: Final = 7
# The shortfall of an empty place, and the most that any card counts as.
FAR: Final = 15
TOKEN_WORTH: Final = 0.15
PRIVILEGE_WORTH: Final = 0.22
WIN_WORTH: Final = 8.0
# By ability: none, an extra turn, a gem, a privilege, and a stolen token.
ABILITY_WORTH: Final = vec[float]([0.0, 0.7, 0.15, 0.25, 0.4])
_BONUS_WORTH: Final = 1.5
_ROYAL_WORTH: Final = 2.3
_PROSPECT: Final = 0.4
# What is left of a card's worth, by the tokens that are still missing.
_NEARNESS: Final = vec[float]([0.74**short for short in range(FAR + 1)])
# A joker that has nothing to copy, or a price above a full hand, needs another card first.
_DETOUR: Final = 3


def _advance(points: i64, crowns: i64, colour_points: i64) -> float:
    """Crowns and points of one colour count for more as their victories come near."""
    by_crowns = (0.45 + 0.07 * float(crowns)) * float(crowns)
    return float(points) + by_crowns + 0.05 * float(colour_points * colour_points)


def best_royal(table: Table) -> i64:
    """The most points on a royal that is left."""
    most: i64 = 0
    left = table.royals_left()
    while left:
        most = max(most, ROYAL_POINTS[bits.lowest_of_32(left)])
        left = bits.without_lowest(left)
    return most


def earns_royal(player: Player, crowns: i64) -> bool:
    return royals_earned(player.crowns + crowns) > royals_earned(player.crowns)


def colour_points_with(player: Player, card: i64) -> i64:
    """The points in the card's colour once it is bought. A joker joins the best colour."""
    if BONUS[card] < gems.COLOURS:
        return gems.count(player.colour_points, BONUS[card]) + POINTS[card]
    return bits.when(BONUS[card] == JOKER, gems.greatest(player.colour_points) + POINTS[card])


def would_win(player: Player, points: i64, crowns: i64, colour_points: i64, royal: i64) -> bool:
    """Whether so many more points and crowns would win, or that total in one colour."""
    points += player.points + bits.when(earns_royal(player, crowns), royal)
    return victory(points, player.crowns + crowns, colour_points) != NO_VICTORY


@final
class Outlook:
    def __init__(self) -> None:
        self.player = Player()
        # By place: the card, the tokens that are missing for it, and what it would bring.
        self.cards = vec[i64]([NO_CARD] * PLACES)
        self.short = vec[i64]([FAR] * PLACES)
        self.gains = vec[float]([0.0] * PLACES)
        # By place: the gain, less the price, as far as the card is within reach.
        self.prospects = vec[float]([0.0] * PLACES)
        self.best_prospect = 0.0
        # The places whose card would win the game, as a bit set.
        self.winning: i64 = 0
        # By kind, what a first, a second and a third more token would be worth.
        self.desires = vec[float]([0.0] * (KINDS * LONGEST_LINE))
        # What all of the player's holdings are worth.
        self.worth = 0.0

    def study(self, table: Table, player: Player, is_viewer: bool) -> None:
        """Of the cards that the player reserved from a deck, only the viewer's own are read."""
        self.player, self.winning, self.best_prospect = player, 0, 0.0
        lead = max(table.seats[0].progress(), table.seats[1].progress())
        bonus_worth = _BONUS_WORTH * max(0.05, 1.0 - float(lead) / float(WINNING_POINTS))
        best_colour, royal = gems.greatest(player.colour_points), best_royal(table)
        advance = _advance(player.points, player.crowns, best_colour)
        for place in range(i64(PLACES)):
            card: i64 = NO_CARD
            if place < SLOTS:
                card = table.pyramid[place]
            elif player.shows_reserved(place - SLOTS, is_viewer):
                card = player.reserved[place - SLOTS]
            self.cards[place], self.short[place] = card, FAR
            self.gains[place] = self.prospects[place] = 0.0
            if card == NO_CARD:
                continue
            points, crowns, colour = POINTS[card], CROWNS[card], colour_points_with(player, card)
            gain = _advance(
                player.points + points, player.crowns + crowns, max(best_colour, colour)
            )
            gain += bonus_worth * float(BONUS_COUNT[card]) + ABILITY_WORTH[ABILITY[card]] - advance
            if earns_royal(player, crowns):
                gain += _ROYAL_WORTH
            if would_win(player, points, crowns, colour, royal):
                gain += WIN_WORTH
                self.winning |= bits.only(place)
            self._note_card(place, card, gain)
        self._find_desires()
        held = min(gems.total(player.tokens), MAX_TOKENS) + gems.gold(player.tokens)
        self.worth = advance + bonus_worth * float(gems.total(player.bonuses))
        self.worth += TOKEN_WORTH * float(held) + PRIVILEGE_WORTH * float(player.privileges)
        self.worth += _PROSPECT * self.best_prospect

    def _note_card(self, place: i64, card: i64, gain: float) -> None:
        player = self.player
        short, due = max(0, player.shortfall(card)), gems.total(player.due(card))
        short += bits.when(player.has_nothing_to_copy(card) or due > MAX_TOKENS, _DETOUR)
        self.short[place], self.gains[place] = min(short, FAR), gain
        self.prospects[place] = self.profit(place) * _NEARNESS[min(short, FAR)]
        self.best_prospect = max(self.best_prospect, self.prospects[place])

    def profit(self, place: i64) -> float:
        price = float(gems.total(self.player.due(self.cards[place])))
        return max(0.05, self.gains[place] - TOKEN_WORTH * price)

    def _find_desires(self) -> None:
        desires, total = self.desires, 1e-9
        for at in range(i64(KINDS * LONGEST_LINE)):
            desires[at] = 0.0
        for place in range(i64(PLACES)):
            if self.cards[place] == NO_CARD or not self.short[place]:
                continue
            weight = self.prospects[place] * self.prospects[place] * self.prospects[place]
            total += weight
            lacking = self.player.lacking(self.cards[place])
            kinds = gems.kinds_in(lacking)
            while kinds:
                kind = bits.lowest_of_32(kinds)
                kinds = bits.without_lowest(kinds)
                for depth in range(min(gems.count(lacking, kind), LONGEST_LINE)):
                    desires[kind * LONGEST_LINE + depth] += weight
        share = (0.2 + 0.04 * min(self.best_prospect, 5.0)) / total
        for at in range(i64(KINDS * LONGEST_LINE)):
            desires[at] = 0.6 * TOKEN_WORTH + share * desires[at]
        desires[gems.PEARL * LONGEST_LINE] += 0.5 * TOKEN_WORTH

    def desire(self, kind: i64) -> float:
        return self.desires[kind * LONGEST_LINE]

    def worth_of(self, tokens: i64) -> float:
        """What up to three more tokens would be worth."""
        worth, kinds = 0.0, gems.kinds_in(tokens)
        while kinds:
            kind = bits.lowest_of_32(kinds)
            kinds = bits.without_lowest(kinds)
            for depth in range(gems.count(tokens, kind)):
                worth += self.desires[kind * LONGEST_LINE + depth]
        return worth

    def place_of(self, card: i64) -> i64:
        """The card's place. A card that the player does not know counts as the last."""
        for place in range(i64(PLACES)):
            if self.cards[place] == card:
                return place
        return PLACES - 1

    def short_with(self, place: i64, tokens: i64) -> i64:
        """The tokens that would still be missing for that place's card after gaining these."""
        lacking = self.player.lacking(self.cards[place])
        useful = gems.total(lacking) - gems.total(gems.lacking(lacking, tokens))
        return max(0, self.short[place] - useful - gems.gold(tokens))

    def is_within_privileges(self, place: i64, on_board: i64, privileges: i64) -> bool:
        """Whether that many privileges could fetch all that is missing for the place's card."""
        return self.short[place] <= privileges and not self.short_with(place, on_board)
