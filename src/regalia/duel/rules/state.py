"""Splendor Duel as a `State`. `legal` says what may be played, and `turn` what it does."""

from typing import Final, final

from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER
from regalia.duel.rules import legal, turn
from regalia.duel.rules.pieces.cards import LEVELS
from regalia.duel.rules.play import ending, moves, phases
from regalia.duel.rules.play.table import Table
from regalia.jewels import gems

# Each deck has a stream of chance, and so has the bag.
_BAG_STREAM: Final = LEVELS


@final
class Duel(Table):
    def actor(self) -> i64:
        if self.phase < phases.REFILLING:
            return self.seat
        return OVER if self.phase == phases.FINISHED else CHANCE

    def list_moves(self, out: IntList) -> None:
        legal.list_moves(self, out)

    def random_move(self, rng: Rng) -> i64:
        return legal.random_move(self, rng)

    def accepts_unlisted(self, move: i64) -> bool:
        return move == moves.DEAL_UNKNOWN and self.phase == phases.RESERVING_BLIND

    def apply_unchecked(self, move: i64) -> None:
        turn.apply(self, move)

    def play_out(self, rng: Rng) -> i64:
        # The same loop as State's, repeated so that its calls are direct and get inlined.
        decisions: i64 = 0
        while self.phase != phases.FINISHED:
            decisions += i64(self.phase < phases.REFILLING)
            turn.apply(self, legal.random_move(self, rng))
        return decisions

    def chance_weight(self, move: i64) -> i64:
        if moves.VERB[move] == moves.DEAL_TOKEN:
            return gems.count(self.bag, moves.SUBJECT[move])
        return 1

    def chance_stream(self) -> i64:
        return _BAG_STREAM if self.phase >= phases.LAYING_TOKENS else legal.dealing_deck(self)

    def is_shuffling(self) -> bool:
        return self.phase == phases.REPLENISHING

    def is_seen_by(self, seat: i64) -> bool:
        return self.phase != phases.RESERVING_BLIND or seat == self.seat

    def fill_unknowns(self, rng: Rng) -> None:
        self.fill_reserved(self.seats[0], rng)
        self.fill_reserved(self.seats[1], rng)

    def hide_from(self, seat: i64) -> bool:
        first_has_unknowns = self.hide_reserved(self.seats[0], seat == 0)
        return self.hide_reserved(self.seats[1], seat == 1) or first_has_unknowns

    def score(self, seat: i64) -> i64:
        return self.seats[seat].points

    def progress(self, seat: i64) -> i64:
        return self.seats[seat].progress()

    def standing(self, seat: i64) -> i64:
        return ending.standing(self, seat)

    def clone(self) -> "Duel":
        twin = Duel(self.late_refill, self.hoarding_loses, self.revision)
        twin.copy_from(self)
        return twin
