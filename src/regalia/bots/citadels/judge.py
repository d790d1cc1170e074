"""Judges a Citadels state by letting the script finish the round."""

from typing import Final, final

from mypy_extensions import i64

from regalia.bots.citadels import worth
from regalia.bots.citadels.script import Script, has_guessing_game, is_guessing_game
from regalia.bots.evaluator import NO_MOVE, Evaluator, Leaf, judge_finished, softmax
from regalia.citadels import moves
from regalia.citadels.state import Citadels
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, State

# How far, in coins, a scripted player strays where being predictable would cost.
_BLUFF: Final = 1.6
_PRIOR_SHARPNESS: Final = 0.7


@final
class CitadelsScript(Evaluator):
    """For `greedy`, which averages this over several worlds of its own belief."""

    def __init__(self) -> None:
        super().__init__(1, 0.0)
        self.script = Script(True)

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        for leaf in leaves[:count]:
            table = leaf.state
            assert isinstance(table, Citadels)
            for index in range(leaf.moves.count):
                leaf.logits[index] = self.script.rate(table, table.actor(), leaf.moves.items[index])

    def mixing(self, state: State) -> float:
        legal = IntList()
        state.list_moves(legal)
        return 0.35 if moves.verb(legal.items[0]) in (moves.PICK, moves.SIGN, moves.BRIBE) else 0.0


@final
class CitadelsJudge(Evaluator):
    """Rivals never branch the tree. They follow the script, which sees only what they could."""

    def __init__(self) -> None:
        super().__init__(1, 0.35)
        self.script = Script(False)
        self.legal = IntList()
        self.playout: Citadels | None = None

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        assert isinstance(state, Citadels)
        return NO_MOVE if state.actor() == searcher else self._scripted_move(state, rng)

    def mixing(self, state: State) -> float:
        return 0.5 if has_guessing_game(state) else 0.0

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        for index in range(count):
            leaf = leaves[index]
            table = leaf.state
            assert isinstance(table, Citadels)
            for at in range(leaf.moves.count):
                rating = self.script.rate(table, table.actor(), leaf.moves.items[at])
                leaf.logits[at] = _PRIOR_SHARPNESS * rating
            self._play_on(table, leaf, leaf.rng)

    def _play_on(self, start: Citadels, leaf: Leaf, rng: Rng) -> None:
        table = self.playout
        if table is None:
            table = self.playout = start.clone()
        table.copy_from(start)
        # Near the end, playing it out is quick and says more than any estimate.
        last_round = start.round + (2 if worth.turns_left(start) <= 2 else 0)
        while not table.is_over and table.round <= last_round:
            table.apply_unchecked(self._scripted_move(table, rng))
        if table.is_over:
            judge_finished(table, leaf.values)
            return
        turns = worth.turns_left(table)
        for seat in range(table.players):
            leaf.values[seat] = worth.prospects(table, seat, turns) / (2.6 + 0.35 * float(turns))
        softmax(leaf.values, table.players)

    def _scripted_move(self, table: Citadels, rng: Rng) -> i64:
        seat = table.actor()
        if seat == CHANCE:
            return table.random_move(rng)
        table.list_moves(self.legal)
        best = self.legal.items[0]
        best_rating = -1e9
        for index in range(self.legal.count if self.legal.count > 1 else 0):
            move = self.legal.items[index]
            rating = self.script.rate(table, seat, move)
            if is_guessing_game(move):
                rating += _BLUFF * rng.fraction()
            if rating > best_rating:
                best, best_rating = move, rating
        return best
