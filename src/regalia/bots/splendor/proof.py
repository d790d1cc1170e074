"""Proves wins by exhaustive search: against any defence, any draw and any hidden card."""

from time import perf_counter
from typing import Final, final

from mypy_extensions import i64

from regalia.bots.evaluator import NO_MOVE
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.state import OVER
from regalia.splendor import gems, moves
from regalia.splendor.cards import (
    CARDS,
    LEVEL,
    NOBLE_NEEDS,
    NOBLE_POINTS,
    POINTS,
    UNKNOWN,
    deck_bit,
)
from regalia.splendor.player import Player
from regalia.splendor.state import ACTING, CHOOSING_NOBLE, PAYING, RETURNING, SLOTS, Splendor

_BEST_TURN: Final = 5 + NOBLE_POINTS
_NODES_A_CLOCK_READ: Final = 512
# A few deals refute most moves, so all of them are tried only on the moves that are left.
_DEAL_WIDTHS: Final = (1, 3, CARDS)


def _best_card(table: Splendor, player: Player, slack: i64) -> i64:
    """The most points on a card that is, or could become, on offer and within `slack` tokens."""
    best: i64 = 0
    for card in range(1, i64(CARDS) + 1):
        if POINTS[card] > best and player.shortfall(card) <= slack:
            is_unseen = table.unseen[LEVEL[card]] & deck_bit(card) != 0
            if is_unseen or table.slot_of(card) >= 0 or player.place_of(card) >= 0:
                best = POINTS[card]
    return best


def _most_points(table: Splendor, player: Player, turns: i64) -> i64:
    """A bound that the player cannot pass in that many turns, which are at most two."""
    if not turns:
        return player.points
    near: i64 = 0
    nobles = table.nobles
    while nobles:
        missing = gems.total(gems.lacking(NOBLE_NEEDS[bits.lowest(nobles)], player.bonuses))
        near += i64(missing <= turns)
        nobles &= nobles - 1
    cards = _best_card(table, player, 0)
    if turns > 1:
        cards = max(cards + _best_card(table, player, 1), _best_card(table, player, 3))
    return player.points + cards + NOBLE_POINTS * min(near, turns)


@final
class Prover:
    """Asks whether the mover can win alone by the end of this round, or of the next."""

    def __init__(self, table: Splendor, max_nodes: i64, deadline: float) -> None:
        self.seat = table.seat
        self.tables = [table.clone()]
        self.choices = [IntList()]
        self.last_round = table.round
        self.nodes: i64 = 0
        self.max_nodes = max_nodes
        self.deadline = deadline
        # Once it has run out of nodes or time, "no" means only "not proved".
        self.gave_up = False
        self.deal_width: i64 = CARDS

    def winning_move(self, allowed: IntList) -> i64:
        """A move of the quickest forced win, or NO_MOVE.

        If a proof is cut short, it is the move that has beaten every defence on the deals tried.
        """
        for turns in range(1, 3):
            for index in range(allowed.count):
                if self._stands(allowed.items[index], turns):
                    return allowed.items[index]
        return NO_MOVE

    def _stands(self, move: i64, turns: i64) -> bool:
        for width in _DEAL_WIDTHS:
            self.deal_width = width
            has_won = self.wins_by(move, turns)
            self.deal_width = CARDS
            if not has_won:
                return self.gave_up and width == CARDS
        return True

    def wins_by(self, move: i64, turns: i64) -> bool:
        root = self.tables[0]
        self.last_round = root.round + turns - 1
        if root.seats[self.seat].points + turns * _BEST_TURN < root.target:
            return False
        return self._wins_after(0, move)

    def _wins_after(self, depth: i64, move: i64) -> bool:
        self.nodes += 1
        if self.nodes % _NODES_A_CLOCK_READ == 0 and perf_counter() > self.deadline:
            self.max_nodes = 0
        if self.nodes > self.max_nodes:
            self.gave_up = True
            return False
        if depth + 1 == len(self.tables):
            self.tables.append(self.tables[0].clone())
            self.choices.append(IntList())
        table = self.tables[depth + 1]
        table.copy_from(self.tables[depth])
        table.apply_unchecked(move)
        return self._wins(depth + 1, move)

    def _wins(self, depth: i64, last_move: i64) -> bool:
        table = self.tables[depth]
        actor = table.actor()
        if actor == OVER:
            return table.winners() == bits.only(self.seat)
        if table.round > self.last_round:
            return False
        if table.phase == ACTING and table.seat != self.seat:
            if not self._turns_left(table, self.seat) and table.score(self.seat) < table.target:
                return False
            if self._is_unstoppable(table):
                return True
        elif actor < 0 and self._is_unstoppable(table):
            return True
        legal, is_own = self.choices[depth], actor == self.seat
        table.list_moves(legal)
        if actor < 0:
            legal.count = min(legal.count, self.deal_width)
        is_take_enough = self._tokens_no_longer_matter(table)
        # Purchases come last in the list, and are likeliest to settle the matter.
        for index in range(legal.count - 1, -1, -1):
            move = legal.items[index]
            # Tokens go back in one order only.
            is_out_of_order = depth > 1 and move < last_move < moves.NOBLE
            if table.phase == RETURNING and is_out_of_order and not is_take_enough:
                continue
            if (
                not (is_own and self._is_futile(table, move))
                and self._wins_after(depth, move) == is_own
            ):
                return is_own
            if is_take_enough and (move < moves.RESERVE or table.phase == RETURNING):
                break
        return not is_own

    def _tokens_no_longer_matter(self, table: Splendor) -> bool:
        """In the last round one take stands for all, and so does one way to return tokens."""
        # An emptied bank could force a purchase on a seat that would rather make none.
        is_waiting = table.score(self.seat) >= table.target and table.seat < self.seat
        return table.round == self.last_round and not is_waiting

    def _is_futile(self, table: Splendor, move: i64) -> bool:
        """In the last turn, only what can reach the target is worth trying."""
        if table.phase != ACTING or table.round < self.last_round:
            return False
        points = table.score(self.seat)
        if moves.BUY <= move < moves.KEEP:
            return points + POINTS[move - moves.BUY + 1] + NOBLE_POINTS < table.target
        return points + NOBLE_POINTS * i64(table.visitors() != 0) < table.target

    def _turns_left(self, table: Splendor, seat: i64) -> i64:
        is_due = seat > table.seat or (seat == table.seat and table.phase == ACTING)
        return self.last_round - table.round + i64(is_due)

    def _is_unstoppable(self, table: Splendor) -> bool:
        """A quick, cautious yes: the seat has, or cannot be denied, more than any rival can get."""
        if table.phase == PAYING or table.phase == CHOOSING_NOBLE:
            return False
        points = table.score(self.seat)
        if self._turns_left(table, self.seat):
            points += self._sure_gain(table)
        if points < table.target:
            return False
        for seat in range(table.players):
            if seat == self.seat:
                continue
            player, turns = table.seats[seat], self._turns_left(table, seat)
            # A noble may still visit at the end of the turn being played.
            pending = NOBLE_POINTS * i64(seat == table.seat and table.visitors() != 0)
            if _most_points(table, player, turns) + pending >= points:
                return False
            # A rival who reaches the target ends the game before the seat's next turn.
            is_due = turns > self.last_round - table.round
            ends_early = _most_points(table, player, i64(is_due)) + pending >= table.target
            if table.round < self.last_round and ends_early:
                return False
        return True

    def _sure_gain(self, table: Splendor) -> i64:
        """The points of the best card that rivals cannot take away before the seat's next turn."""
        player = table.seats[self.seat]
        if table.seat == self.seat:
            return 0
        gain: i64 = 0
        for place in range(player.reserved_count):
            card = player.reserved[place]
            if card < UNKNOWN and player.shortfall(card) <= 0:
                gain = max(gain, POINTS[card])
        rivals_first = (self.seat - table.seat + table.players) % table.players
        for least in range(5, gain, -1):
            on_offer: i64 = 0
            for slot in range(i64(SLOTS)):
                card = table.market[slot]
                on_offer += i64(POINTS[card] >= least and player.shortfall(card) <= 0)
            if on_offer > rivals_first:
                return least
        return gain
