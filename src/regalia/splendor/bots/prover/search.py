"""Proves wins by exhaustive search: against any defence, any draw and any hidden card."""

from time import perf_counter
from typing import Final, final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.state import OVER
from regalia.jewels.holder import UNKNOWN
from regalia.search.evaluator import NO_MOVE
from regalia.splendor.bots.prover.ceiling import Ceiling
from regalia.splendor.bots.prover.floor import Floor
from regalia.splendor.rules.expansions import cities
from regalia.splendor.rules.pieces.cards import CARDS, MOST_POINTS, POINTS
from regalia.splendor.rules.pieces.nobles import NOBLE_POINTS
from regalia.splendor.rules.play import ending, moves
from regalia.splendor.rules.play.ending import standing_of
from regalia.splendor.rules.play.phases import ACTING, PAYING, RETURNING
from regalia.splendor.rules.play.table import CITIES
from regalia.splendor.rules.state import Splendor

_EASIEST_CITY: Final = min(cities.LEAST_POINTS[1:])
_BEST_TURN: Final = MOST_POINTS + NOBLE_POINTS
_NODES_A_CLOCK_READ: Final = 512
_NODES_WITHOUT_BOUNDS: Final = 100_000


def has_goal_in_reach(table: Splendor, seat: i64, turns: i64) -> bool:
    """Whether so many of the best possible turns would give the seat enough points to win."""
    goal = _EASIEST_CITY if table.has(CITIES) else table.target
    return table.score(seat) + turns * _BEST_TURN >= goal


@final
class Prover:
    """Asks whether the mover can win alone by the end of this round, or of the next."""

    def __init__(self, table: Splendor, max_nodes: i64, deadline: float) -> None:
        self.seat = table.seat
        self.tables = [table.clone()]
        self.choices = [IntList()]
        self.last_round = table.round
        self.ceiling, self.floor = Ceiling(table), Floor(table)
        # Killer moves: by depth, the one that last settled a line often settles the next.
        self.killers = [NO_MOVE]
        self.nodes: i64 = 0
        # The bounds that cut lines short know only the base game. Without them, only a proof
        # within this round is small enough to try.
        self.has_bounds = not table.expansions
        self.max_nodes = max_nodes if self.has_bounds else min(max_nodes, _NODES_WITHOUT_BOUNDS)
        self.deadline = deadline
        # Once it has run out of nodes or time, "no" means only "not proved".
        self.gave_up = False

    def winning_move(self, allowed: IntList, most_turns: i64) -> i64:
        """A move of the quickest forced win, or NO_MOVE."""
        for turns in range(1, most_turns + 1):
            for index in range(allowed.count):
                if self.wins_by(allowed.items[index], turns):
                    return allowed.items[index]
        return NO_MOVE

    def is_won_for(self, seat: i64, turns: i64) -> bool:
        """Whether that seat, which need not be the mover, can force a win from here."""
        root = self.tables[0]
        player = root.seats[seat]
        self.seat, self.last_round = seat, root.round + turns - 1
        # The search would let the seat choose what its own unknown card is.
        has_unknown = max(player.reserved) >= UNKNOWN and not ending.has_reached_goal(root, player)
        return not has_unknown and self._is_in_reach(turns) and self._wins(0, NO_MOVE)

    def wins_by(self, move: i64, turns: i64) -> bool:
        root = self.tables[0]
        self.last_round = root.round + turns - 1
        return self._is_in_reach(turns) and self._wins_after(0, move)

    def _is_in_reach(self, turns: i64) -> bool:
        is_small_enough = self.has_bounds or turns == 1
        return is_small_enough and has_goal_in_reach(self.tables[0], self.seat, turns)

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
            self.killers.append(NO_MOVE)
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
        if table.phase == ACTING and self._has_missed_target(table):
            return False
        if self.has_bounds and table.phase != PAYING and self._is_unstoppable(table):
            return True
        legal, is_own = self.choices[depth], actor == self.seat
        table.list_moves(legal)
        is_take_enough = self.has_bounds and self._tokens_no_longer_matter(table)
        likely: i64 = self.killers[depth]
        if legal.find(likely) >= 0 and self._wins_after(depth, likely) == is_own:
            return is_own
        # Purchases come last in the list, and are likeliest to settle the matter.
        for index in range(legal.count - 1, -1, -1):
            move = legal.items[index]
            # Tokens go back in one order only.
            is_out_of_order = depth > 1 and move < last_move < moves.NOBLE
            if table.phase == RETURNING and is_out_of_order and not is_take_enough:
                continue
            is_idle = move == likely or (
                is_own and self.has_bounds and self._is_futile(table, move)
            )
            if not is_idle and self._wins_after(depth, move) == is_own:
                self.killers[depth] = move
                return is_own
            if is_take_enough and (move < moves.RESERVE or table.phase == RETURNING):
                break
        return not is_own

    def _has_missed_target(self, table: Splendor) -> bool:
        has_goal = ending.has_reached_goal(table, table.seats[self.seat])
        return not has_goal and not self._turns_left(table, self.seat)

    def _tokens_no_longer_matter(self, table: Splendor) -> bool:
        """Whether one take can stand for all, and one way of returning tokens too, as in the last
        round.
        """
        # An emptied bank could force a purchase on a seat that would rather make none.
        is_waiting = table.score(self.seat) >= table.target and table.seat < self.seat
        return table.round == self.last_round and not is_waiting

    def _is_futile(self, table: Splendor, move: i64) -> bool:
        """Whether this is the last turn and the move cannot reach the target."""
        if table.phase != ACTING or table.round < self.last_round:
            return False
        points = table.score(self.seat)
        if moves.BUY <= move < moves.KEEP:
            return points + POINTS[move - moves.BUY + 1] + NOBLE_POINTS < table.target
        return (
            points + NOBLE_POINTS * i64(ending.visitors(table, table.player()) != 0) < table.target
        )

    def _turns_left(self, table: Splendor, seat: i64) -> i64:
        return self._rounds_left(table) + i64(ending.has_turn_to_come(table, seat))

    def _rounds_left(self, table: Splendor) -> i64:
        """How many rounds the proof may use after this one: 0 or 1."""
        return i64(table.round < self.last_round and not ending.is_last_round(table))

    def _is_unstoppable(self, table: Splendor) -> bool:
        """Whether the seat has, or cannot be denied, more than any rival can get.

        This quick test may miss a win.
        """
        points, cards = table.score(self.seat), table.seats[self.seat].card_count
        if self._turns_left(table, self.seat):
            points, cards = points + self.floor.gain(table, self.seat), cards + 1
        if points < table.target:
            return False
        ceiling, rounds = self.ceiling, self._rounds_left(table)
        for seat in range(table.players):
            if seat == self.seat:
                continue
            turns = self._turns_left(table, seat)
            # A rival who reaches the target ends the game before the seat's next turn.
            if rounds:
                ceiling.study(table, seat, turns - 1)
                if ceiling.can_reach(standing_of(table.target, CARDS)):
                    return False
            ceiling.study(table, seat, turns)
            if ceiling.can_reach(standing_of(points, cards)):
                return False
        return True
