"""Splendor's script: an evaluator made of rules of thumb. Everything is valued in points."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.jewels import gems
from regalia.jewels.holder import MAX_TOKENS, NO_CARD
from regalia.search.evaluator import Evaluator, Leaf, softmax
from regalia.search.parameters import SearchParameters
from regalia.splendor.rules.pieces.cards import BONUS_COLOUR, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_NEEDS, NOBLE_POINTS
from regalia.splendor.rules.play import ending, moves
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.taking import MOST_TAKEN
from regalia.splendor.rules.state import Splendor

BONUS_WORTH: Final = 1.25
TOKEN_WORTH: Final = 0.17
GOLD_WORTH: Final = 0.27
WIN_WORTH: Final = 5.0
SHARPNESS: Final = 2.5
_RESERVED_SLOT: Final = 0.12
_TURN: Final = 0.6
_PROSPECT: Final = 0.45
# What a noble is worth by the bonuses still missing, and a card by the turns it is away.
NOBLE_WORTH: Final = vec[float]([NOBLE_POINTS * 0.62**missing for missing in range(16)])
NEARNESS: Final = vec[float]([0.62**turns for turns in range(24)])


def card_at(table: Splendor, player: Player, place: i64) -> i64:
    """The market's slots, followed by the player's reserved cards."""
    slots = len(table.market)
    return table.market[place] if place < slots else player.reserved[place - slots]


def _token_worth(tokens: i64) -> float:
    beyond_a_token = (GOLD_WORTH - TOKEN_WORTH) * float(gems.gold(tokens))
    return TOKEN_WORTH * float(gems.total(tokens)) + beyond_a_token


class SplendorScript(Evaluator):
    """The script for the base game. `expansions.ExpansionScript` adds the expansions."""

    def __init__(self, parameters: SearchParameters | None = None) -> None:
        super().__init__(parameters or SearchParameters())
        # These describe the player last passed to `_study`. A card of no colour is worth the last.
        self.bonus_worth = vec[float]([0.0] * (gems.COLOURS + 1))
        self.desire = vec[float]([0.0] * gems.COLOURS)
        self.best_prospect = 0.0
        # Below 1, `fill_logits` and `worth` take the end to be nearer, and so care more for points.
        self.patience = 1.0

    def evaluate(self, leaves: list[Leaf]) -> None:
        for leaf in leaves:
            table = leaf.state
            assert isinstance(table, Splendor)
            self._judge(table, leaf)

    def reads_hidden(self, legal: IntList) -> bool:
        return False

    def fill_logits(self, leaves: list[Leaf]) -> None:
        for leaf in leaves:
            table = leaf.state
            assert isinstance(table, Splendor)
            self._study(table, table.player(), self.patience * self.time_left(table))
            self.rate_moves(table, table.player(), leaf)

    def worth(self, table: Splendor, seat: i64) -> float:
        """What the seat's holdings are worth, in points."""
        return self._study(table, table.seats[seat], self.patience * self.time_left(table))

    def time_left(self, table: Splendor) -> float:
        """Estimates the share of the game that is left, from the leader's points."""
        lead: i64 = 0
        for player in table.seats:
            lead = max(lead, player.points)
        return max(0.05, 1.0 - float(lead) / float(table.target))

    def final_worth(self, table: Splendor, player: Player, worth: float) -> float:
        """The worth of a player who has made their last action. Only their points count."""
        return float(player.points)

    def _judge(self, table: Splendor, leaf: Leaf) -> None:
        time_left, is_last_round = self.time_left(table), ending.is_goal_reached(table)
        for seat in range(table.players):
            player = table.seats[seat]
            worth = self._study(table, player, time_left)
            has_turn_left = ending.has_turn_to_come(table, seat)
            if has_turn_left:
                worth += _TURN + 0.2 * self.best_prospect
            elif is_last_round:
                worth = self.final_worth(table, player, worth)
            leaf.values[seat] = worth * (0.75 - 0.4 * time_left)
            if seat == table.seat:
                self.rate_moves(table, player, leaf)
        softmax(leaf.values, table.players)

    def _study(self, table: Splendor, player: Player, time_left: float) -> float:
        """What the player's holdings are worth. It also notes which colours they want."""
        worth = float(player.points) + BONUS_WORTH * time_left * float(gems.total(player.bonuses))
        worth += _token_worth(player.tokens) - _RESERVED_SLOT * float(player.reserved_count)
        worth -= TOKEN_WORTH * float(max(0, gems.total(player.tokens) - MAX_TOKENS))
        for colour in range(i64(gems.COLOURS)):
            owned = float(gems.count(player.bonuses, colour))
            self.bonus_worth[colour] = BONUS_WORTH * time_left * (1.1 - 0.08 * owned)
            self.desire[colour] = 0.0
        nobles = table.nobles | player.claimed
        while nobles:
            lacking = gems.lacking(NOBLE_NEEDS[bits.lowest(nobles)], player.bonuses)
            nobles = bits.without_lowest(nobles)
            missing = gems.total(lacking)
            worth += 0.7 * NOBLE_WORTH[missing]
            for colour in range(i64(gems.COLOURS)):
                if gems.count(lacking, colour):
                    self.bonus_worth[colour] += NOBLE_WORTH[missing - 1] - NOBLE_WORTH[missing]
        worth += self.study_expansions(table, player, time_left)
        self._study_cards(table, player)
        return worth + _PROSPECT * self.best_prospect

    def study_expansions(self, table: Splendor, player: Player, time_left: float) -> float:
        return 0.0

    def _study_cards(self, table: Splendor, player: Player) -> None:
        best = 0.0
        total = 1e-9
        for place in range(len(table.market) + player.reserved_count):
            card = card_at(table, player, place)
            if card == NO_CARD:
                continue
            prospect = self.prospect(player, card) * self.sureness(table, player, place)
            best = max(best, prospect)
            lacking = player.lacking(card)
            if lacking:
                weight = prospect * prospect * prospect
                total += weight
                for colour in range(i64(gems.COLOURS)):
                    needed = gems.count(lacking, colour)
                    self.desire[colour] += weight * float(min(needed, 1) * 3 + min(needed, 3)) / 4.0
        for colour in range(i64(gems.COLOURS)):
            self.desire[colour] /= total
        self.best_prospect = best

    def sureness(self, table: Splendor, player: Player, place: i64) -> float:
        """A weight for how safe the card is.

        A reserved one, which no rival can take, counts for more.
        """
        return 1.0 if place < len(table.market) else 1.15

    def gain(self, player: Player, card: i64) -> float:
        return float(POINTS[card]) + self.bonus_worth[BONUS_COLOUR[card]]

    def turns_away(self, player: Player, card: i64) -> i64:
        short = player.shortfall(card)
        if short <= 0:
            return 0
        deepest = gems.greatest(player.lacking(card))
        takes = (short + MOST_TAKEN - 1) // MOST_TAKEN
        turns = max(takes, deepest - gems.gold(player.tokens) - player.card_gold)
        # More than a hand of tokens means buying other cards first.
        return turns + 2 if gems.total(player.due(card)) > MAX_TOKENS else turns

    def prospect(self, player: Player, card: i64) -> float:
        profit = self.gain(player, card) - 0.1 * float(gems.total(player.due(card)))
        return max(0.05, profit) * NEARNESS[min(self.turns_away(player, card), 23)]

    def reaches_goal(self, table: Splendor, player: Player, card: i64) -> bool:
        return player.points + POINTS[card] >= table.goal

    def rate_moves(self, table: Splendor, player: Player, leaf: Leaf) -> None:
        for index in range(leaf.moves.count):
            leaf.logits[index] = SHARPNESS * self.rate(table, player, leaf.moves.items[index])

    def rate(self, table: Splendor, player: Player, move: i64) -> float:
        verb, subject = moves.VERB[move], moves.SUBJECT[move]
        if verb == moves.TAKE:
            return self.rate_take(player, moves.TAKEN[move])
        if verb == moves.RESERVE or verb == moves.RESERVE_DECK:
            gold = GOLD_WORTH if player.room() > 0 else GOLD_WORTH - TOKEN_WORTH
            worth = gold if gems.gold(table.bank) else 0.0
            worth = worth - 0.35 - _RESERVED_SLOT * float(player.reserved_count)
            return worth + 0.35 * self.prospect(player, subject) if verb == moves.RESERVE else worth
        if verb == moves.BUY:
            return self.rate_purchase(table, player, subject)
        if verb == moves.KEEP:
            return -0.6
        if verb == moves.RETURN:
            return -1.5 if subject == gems.GOLD else -self._need(table, player, subject)
        return rivals_nearness(table, subject) if verb == moves.NOBLE else 0.0

    def rate_purchase(self, table: Splendor, player: Player, card: i64) -> float:
        wins = WIN_WORTH if self.reaches_goal(table, player, card) else 0.0
        return 0.5 + wins + self.gain(player, card) - _token_worth(player.least_payment(card))

    def rate_take(self, player: Player, taken: i64) -> float:
        worth = 0.0
        for colour in range(i64(gems.COLOURS)):
            each = 0.5 * TOKEN_WORTH + 0.25 * self.desire[colour]
            worth += float(gems.count(taken, colour)) * each
        excess = gems.total(player.tokens + taken) - MAX_TOKENS
        return worth - TOKEN_WORTH * float(max(0, excess))

    def _need(self, table: Splendor, player: Player, colour: i64) -> float:
        """The best prospect that giving up one such gem would set back."""
        need, slots = 0.0, len(table.market)
        for place in range(slots + player.reserved_count):
            card = card_at(table, player, place)
            is_needed = gems.count(player.due(card), colour) >= gems.count(player.tokens, colour)
            if card != NO_CARD and is_needed and self.sureness(table, player, place) > 0.5:
                need = max(need, self.prospect(player, card) * (1.0 if place < slots else 1.5))
        return min(need, 4.0) / 3.0


def rivals_nearness(table: Splendor, noble: i64) -> float:
    """The noble's worth to the rival who is nearest to it.

    Of several nobles, the one that a rival is closest to should be taken first.
    """
    nearest = 0.0
    for seat in range(table.players):
        if seat != table.seat:
            missing = gems.total(gems.lacking(NOBLE_NEEDS[noble], table.seats[seat].bonuses))
            nearest = max(nearest, NOBLE_WORTH[missing])
    return nearest
