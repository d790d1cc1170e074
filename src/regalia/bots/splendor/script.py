"""Splendor's script: an evaluator made of rules of thumb. Everything is valued in points."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.bots.search.evaluator import Evaluator, Leaf, softmax
from regalia.bots.search.parameters import SearchParameters
from regalia.core import bits
from regalia.core.rng import Rng
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import BONUS_COLOUR, NO_CARD, POINTS
from regalia.splendor.pieces.nobles import NOBLE_NEEDS, NOBLE_POINTS
from regalia.splendor.play import ending, moves
from regalia.splendor.play.player import MAX_TOKENS, Player
from regalia.splendor.play.table import SLOTS
from regalia.splendor.state import Splendor

_BONUS: Final = 1.25
_TOKEN: Final = 0.17
_GOLD: Final = 0.27
_RESERVED_SLOT: Final = 0.12
_TURN: Final = 0.6
_PROSPECT: Final = 0.45
_SHARPNESS: Final = 2.5
# What a noble is worth by the bonuses still missing, and a card by the turns it is away.
_NOBLE_WORTH: Final = vec[float]([NOBLE_POINTS * 0.62**missing for missing in range(16)])
_NEARNESS: Final = vec[float]([0.62**turns for turns in range(16)])


def _turns_away(player: Player, card: i64) -> i64:
    short = player.shortfall(card)
    if short <= 0:
        return 0
    deepest = gems.greatest(player.lacking(card))
    turns = max((short + 2) // 3, deepest - gems.gold(player.tokens))
    # More than a hand of tokens means buying other cards first.
    return turns + 2 if gems.total(player.due(card)) > MAX_TOKENS else turns


def card_at(table: Splendor, player: Player, place: i64) -> i64:
    """The market's slots, followed by the player's reserved cards."""
    return table.market[place] if place < SLOTS else player.reserved[place - SLOTS]


def _token_worth(tokens: i64) -> float:
    return _TOKEN * float(gems.total(tokens)) + (_GOLD - _TOKEN) * float(gems.gold(tokens))


def _time_left(table: Splendor) -> float:
    """As a share of the whole game."""
    lead: i64 = 0
    for player in table.seats:
        lead = max(lead, player.points)
    return max(0.05, 1.0 - float(lead) / float(table.target))


@final
class SplendorScript(Evaluator):
    def __init__(self) -> None:
        super().__init__(SearchParameters())
        # These describe the player last passed to `_study`.
        self.bonus_worth = vec[float]([0.0] * gems.COLOURS)
        self.desire = vec[float]([0.0] * gems.COLOURS)
        self.best_prospect = 0.0

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        for index in range(count):
            leaf = leaves[index]
            table = leaf.state
            assert isinstance(table, Splendor)
            self._judge(table, leaf)

    def worth(self, table: Splendor, seat: i64) -> float:
        """What the seat's holdings are worth, in points."""
        return self._study(table, table.seats[seat], _time_left(table))

    def _judge(self, table: Splendor, leaf: Leaf) -> None:
        time_left, is_last_round = _time_left(table), ending.is_goal_reached(table)
        for seat in range(table.players):
            player = table.seats[seat]
            worth = self._study(table, player, time_left)
            has_turn_left = ending.has_turn_to_come(table, seat)
            if has_turn_left:
                worth += _TURN + 0.2 * self.best_prospect
            elif is_last_round:
                worth = float(player.points)
            leaf.values[seat] = worth * (0.75 - 0.4 * time_left)
            if seat == table.seat:
                self._rate_moves(table, player, leaf)
        softmax(leaf.values, table.players)

    def _study(self, table: Splendor, player: Player, time_left: float) -> float:
        """What the player's holdings are worth. It also notes which colours they want."""
        worth = float(player.points) + _BONUS * time_left * float(player.card_count)
        worth += _token_worth(player.tokens) - _RESERVED_SLOT * float(player.reserved_count)
        worth -= _TOKEN * float(max(0, gems.total(player.tokens) - MAX_TOKENS))
        for colour in range(i64(gems.COLOURS)):
            owned = float(gems.count(player.bonuses, colour))
            self.bonus_worth[colour] = _BONUS * time_left * (1.1 - 0.08 * owned)
            self.desire[colour] = 0.0
        nobles = table.nobles
        while nobles:
            lacking = gems.lacking(NOBLE_NEEDS[bits.lowest(nobles)], player.bonuses)
            nobles = bits.without_lowest(nobles)
            missing = gems.total(lacking)
            worth += 0.7 * _NOBLE_WORTH[missing]
            for colour in range(i64(gems.COLOURS)):
                if gems.count(lacking, colour):
                    self.bonus_worth[colour] += _NOBLE_WORTH[missing - 1] - _NOBLE_WORTH[missing]
        self._study_cards(table, player)
        return worth + _PROSPECT * self.best_prospect

    def _study_cards(self, table: Splendor, player: Player) -> None:
        best = 0.0
        total = 1e-9
        for place in range(SLOTS + player.reserved_count):
            card = card_at(table, player, place)
            if card == NO_CARD:
                continue
            prospect = self._prospect(player, card) * (1.0 if place < SLOTS else 1.15)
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

    def _gain(self, card: i64) -> float:
        return float(POINTS[card]) + self.bonus_worth[BONUS_COLOUR[card]]

    def _prospect(self, player: Player, card: i64) -> float:
        profit = self._gain(card) - 0.1 * float(gems.total(player.due(card)))
        return max(0.05, profit) * _NEARNESS[_turns_away(player, card)]

    def _rate_moves(self, table: Splendor, player: Player, leaf: Leaf) -> None:
        for index in range(leaf.moves.count):
            leaf.logits[index] = _SHARPNESS * self._rate(table, player, leaf.moves.items[index])

    def _rate(self, table: Splendor, player: Player, move: i64) -> float:
        if move < moves.RESERVE:
            return self._rate_take(player, moves.TAKEN[move])
        if move < moves.BUY:
            has_room = gems.total(player.tokens) < MAX_TOKENS
            gold = (_GOLD if has_room else _GOLD - _TOKEN) if gems.gold(table.bank) else 0.0
            worth = gold - 0.35 - _RESERVED_SLOT * float(player.reserved_count)
            if move < moves.RESERVE_DECK:
                worth += 0.35 * self._prospect(player, move - moves.RESERVE + 1)
            return worth
        if move < moves.KEEP:
            card = move - moves.BUY + 1
            wins = 5.0 if player.points + POINTS[card] >= table.target else 0.0
            return 0.5 + wins + self._gain(card) - _token_worth(player.least_payment(card))
        if move < moves.PAY:
            return -0.6
        if moves.RETURN <= move < moves.RETURN + gems.GOLD:
            return -self._need(table, player, move - moves.RETURN)
        if move == moves.RETURN + gems.GOLD:
            return -1.5
        if moves.NOBLE <= move < moves.PASS:
            return _rivals_nearness(table, move - moves.NOBLE + 1)
        return 0.0

    def _rate_take(self, player: Player, taken: i64) -> float:
        worth = 0.0
        for colour in range(i64(gems.COLOURS)):
            worth += float(gems.count(taken, colour)) * (0.5 * _TOKEN + 0.25 * self.desire[colour])
        excess = gems.total(player.tokens + taken) - MAX_TOKENS
        return worth - _TOKEN * float(max(0, excess))

    def _need(self, table: Splendor, player: Player, colour: i64) -> float:
        """The best prospect that giving up one such gem would set back."""
        need = 0.0
        for place in range(SLOTS + player.reserved_count):
            card = card_at(table, player, place)
            is_needed = gems.count(player.due(card), colour) >= gems.count(player.tokens, colour)
            if card != NO_CARD and is_needed:
                need = max(need, self._prospect(player, card) * (1.0 if place < SLOTS else 1.5))
        return min(need, 4.0) / 3.0


def _rivals_nearness(table: Splendor, noble: i64) -> float:
    """Of several nobles, the one that a rival is closest to should be taken first."""
    nearest = 0.0
    for seat in range(table.players):
        if seat != table.seat:
            missing = gems.total(gems.lacking(NOBLE_NEEDS[noble], table.seats[seat].bonuses))
            nearest = max(nearest, _NOBLE_WORTH[missing])
    return nearest
