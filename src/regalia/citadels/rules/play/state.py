"""Runs the agenda, and gives the table the interface that every game has."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.play import drawing, scoring
from regalia.citadels.rules.play.calling import call_next_rank
from regalia.citadels.rules.play.draft import OPEN_DRAFT
from regalia.citadels.rules.play.hooks import step_of
from regalia.citadels.rules.play.moves import hashed_piece
from regalia.citadels.rules.play.setup import Setup
from regalia.citadels.rules.play.table import GROUP_START, Table
from regalia.citadels.rules.play.tasks import hashed_task, number_of, seat_of
from regalia.citadels.rules.play.witnesses import witnesses
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, OVER, State

STARTING_COINS: Final = 2
STARTING_CARDS: Final = 4


@final
class Citadels(Table):
    def settle(self) -> None:
        """Runs the agenda until it reaches a step that waits for a move."""
        agenda = self.agenda
        while not self.is_over:
            if not agenda.count:
                call_next_rank(self)
                continue
            task = agenda.pop()
            if step_of(task).start(self, task):
                # A step that waits has pushed nothing, so its task is still in place.
                agenda.count += 1
                return

    def actor(self) -> i64:
        if self.is_over:
            return OVER
        task = self.agenda.last()
        return i64(CHANCE) if step_of(task).is_chance else seat_of(task)

    def list_moves(self, out: IntList) -> None:
        out.count = 0
        if not self.is_over:
            task = self.agenda.last()
            step_of(task).list_moves(self, task, out)

    def apply_unchecked(self, move: i64) -> None:
        task = self.agenda.pop()
        step_of(task).apply(self, task, move)
        self.settle()

    def random_move(self, rng: Rng) -> i64:
        task = self.agenda.last()
        return step_of(task).random_outcome(self, task, rng)

    def play_out(self, rng: Rng) -> i64:
        # The same loop as State's, with each step looked up once.
        decisions: i64 = 0
        while not self.is_over:
            task = self.agenda.last()
            step = step_of(task)
            decisions += i64(not step.is_chance)
            move = step.random_outcome(self, task, rng)
            self.agenda.count -= 1
            step.apply(self, task, move)
            self.settle()
        return decisions

    def chance_weight(self, move: i64) -> i64:
        task = self.agenda.last()
        return step_of(task).weight(self, task, move)

    def chance_stream(self) -> i64:
        return step_of(self.agenda.last()).stream(self)

    def is_seen_by(self, seat: i64) -> bool:
        # A rival's open moves count as unseen too. The search never branches on them anyway.
        return self.actor() == seat

    def shows_move(self, move: i64, seat: i64) -> bool:
        return bits.has(witnesses(self, move), seat)

    def score(self, seat: i64) -> i64:
        return scoring.score(self, seat)

    def standing(self, seat: i64) -> i64:
        return scoring.score(self, seat) << 32 | scoring.tie_break(self, seat)

    def fingerprint(self) -> i64:
        hashed = self.turn.hash_into(self.setup.code)
        for player in self.seats:
            hashed = player.hash_into(hashed)
        hashed = self.tucked.hash_into(self.aside.hash_into(hashed))
        for task in self.agenda.to_list():
            step = step_of(task)
            number = hashed_piece(number_of(task)) if step.names_piece else number_of(task)
            hashed = mix(mix(hashed, step.code), hashed_task(task, number))
        for entry in self.buried.to_list():
            # The cards of a group are merged without an order.
            if entry >= GROUP_START:
                hashed = mix(hashed, 0)
            hashed = hashed + (mix(1, entry % GROUP_START) >> 8) & 0x3FFFFFFFFFFFFFFF
        facts = [self.round, self.crown, self.site + 1, self.tax_pot, self.haunted_round]
        facts += [self.completed, self.completed_first, self.untaxed_builders, self.seat]
        facts += [self.pack, self.face_up, self.first_down, self.face_down, self.shown]
        facts += [self.rank, self.killed, self.robbed, self.bewitched, i64(self.is_over)]
        facts += [self.warrants.packed(), self.threats.packed(), i64(self.bell_rung), self.offered]
        for fact in facts:
            hashed = mix(hashed, fact)
        return hashed

    def clone(self) -> "Citadels":
        twin = Citadels(self.players, self.setup)
        twin.copy_from(self)
        return twin

    def can_copy(self, source: State) -> bool:
        assert isinstance(source, Citadels)
        return source.setup is self.setup and source.players == self.players

    def copy_from(self, source: State) -> None:
        assert isinstance(source, Citadels)
        for seat in range(self.players):
            self.seats[seat].copy_from(source.seats[seat])
        self.agenda.copy_from(source.agenda)
        self.deck.copy_from(source.deck)
        self.buried.copy_from(source.buried)
        self.aside.copy_from(source.aside)
        self.tucked.copy_from(source.tucked)
        self.warrants.copy_from(source.warrants)
        self.threats.copy_from(source.threats)
        self.turn.copy_from(source.turn)
        self.is_over = source.is_over
        self.round = source.round
        self.crown = source.crown
        self.site = source.site
        self.tax_pot = source.tax_pot
        self.bell_rung = source.bell_rung
        self.haunted_round = source.haunted_round
        self.completed = source.completed
        self.completed_first = source.completed_first
        self.untaxed_builders = source.untaxed_builders
        self.pack = source.pack
        self.face_up = source.face_up
        self.first_down = source.first_down
        self.face_down = source.face_down
        self.shown = source.shown
        self.drafted = source.drafted
        self.drafters = source.drafters
        self.rank = source.rank
        self.killed = source.killed
        self.robbed = source.robbed
        self.bewitched = source.bewitched
        self.offered = source.offered
        self.seat = source.seat


def new_game(players: i64, setup: Setup) -> Citadels:
    table = Citadels(players, setup)
    table.deck.copy_from(setup.deck)
    table.push(OPEN_DRAFT, 0)
    for seat in range(players - 1, -1, -1):
        table.seats[seat].coins = STARTING_COINS
        drawing.draw(table, seat, STARTING_CARDS)
    return table
