"""Splendor as a `State`. `legal` says what may be played, and `turn` what it does."""

from typing import Final, final

from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER
from regalia.splendor.rules import legal, turn
from regalia.splendor.rules.pieces.cards import DECKS, LEVELS
from regalia.splendor.rules.play import ending, moves, phases
from regalia.splendor.rules.play.table import Table

# Each source of chance has a stream: the base decks, the nobles, the Orient's decks, the cities.
_NOBLE_STREAM: Final = LEVELS
_CITY_STREAM: Final = DECKS + 1


@final
class Splendor(Table):
    def actor(self) -> i64:
        if phases.is_decision(self.phase):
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

    def go_on_without_refill(self) -> None:
        """Skips the refill that is due and leaves the slot empty. Only a look-ahead may do so."""
        turn.refill(self, self.player())

    def play_out(self, rng: Rng) -> i64:
        # The same loop as State's, repeated so that its calls are direct and get inlined.
        decisions: i64 = 0
        while self.phase != phases.FINISHED:
            decisions += i64(phases.is_decision(self.phase))
            turn.apply(self, legal.random_move(self, rng))
        return decisions

    def chance_stream(self) -> i64:
        if self.phase == phases.LAYING_NOBLES:
            return _NOBLE_STREAM
        if self.phase == phases.LAYING_CITIES:
            return _CITY_STREAM
        return self.dealing_deck() + i64(self.dealing_deck() >= LEVELS)

    def is_seen_by(self, seat: i64) -> bool:
        return self.phase != phases.RESERVING_BLIND or seat == self.seat

    def fill_unknowns(self, rng: Rng) -> None:
        for player in self.seats:
            self.fill_reserved(player, rng)

    def hide_from(self, seat: i64) -> bool:
        has_unknowns = False
        for holder in range(self.players):
            has_unknowns |= self.hide_reserved(self.seats[holder], holder == seat)
        return has_unknowns

    def score(self, seat: i64) -> i64:
        return self.seats[seat].points

    def standing(self, seat: i64) -> i64:
        return ending.standing(self.seats[seat])

    def clone(self) -> "Splendor":
        twin = Splendor(
            self.players,
            self.target,
            self.short_takes,
            self.extra_nobles,
            self.strict_limit,
            self.revision,
            self.expansions,
        )
        twin.copy_from(self)
        return twin
