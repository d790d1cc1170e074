"""A table without a server, at a time that the test sets."""

import regalia
from regalia.host.limits import Limits
from regalia.host.refusal import Refusal
from regalia.host.table import playing, verdict, waiting
from regalia.host.table.entries import Entry, Start, Verdict
from regalia.host.table.seat import Seat
from regalia.host.table.steps import overdue, take
from regalia.host.table.table import Table

COMMANDS = {
    "move": lambda own, table, seat: playing.move(table, seat, table.version, own.any_move(), None),
    "undo": lambda own, table, seat: playing.undo(table, seat, table.version, True),
    "hint": lambda own, table, seat: playing.hint(table, seat),
    "leave": lambda own, table, seat: playing.leave(table, seat),
    "return": lambda own, table, seat: playing.come_back(table, seat),
    "resign": lambda own, table, seat: playing.resign(table, seat),
    "call": lambda own, table, seat: playing.stand_in(
        table, table.to_move, True, own.now, Limits()
    ),
}


class Offline:
    def __init__(self, seats=("human", "human"), clock=None, game="splendor", **options):
        self.now = 0
        seated = [
            Seat(None, f"guest {at}", f"token {at}", "present")
            if kind == "human"
            else Seat.for_bot(kind)
            for at, kind in enumerate(seats)
        ]
        terms = {"invite_hash": "", "host_hash": "", "wait_for_host": False, "listed": False}
        terms = waiting.creation(game, seated, options, rated=True, clock=clock, **terms)
        opening = regalia.new(game, len(seats), 1, **options)
        self.log = [Entry(0, terms)]
        self.table = Table("offline", self.log[0])
        self._take([Start(0, **waiting.opening_of(opening))])

    def _take(self, steps):
        self.log += take(self.table, steps, self.now) if steps else []

    def any_move(self):
        return (self.table.game.legal_moves() or ["pass"])[0]

    def act(self, name, seat=0):
        """Whether it was allowed."""
        try:
            self._take(COMMANDS[name](self, self.table, seat))
        except Refusal:
            return False
        return True

    def wait(self, seconds):
        self.now += round(1000 * seconds)
        self._take(overdue(self.table, self.now))

    def let_bots_move(self, most=1000):
        table = self.table
        while table.bot_to_move and (most := most - 1) >= 0:
            move = table.game.legal_moves()[-1]
            self._take(playing.bot_move(table, table.position_version, move))

    def left(self, seat=0):
        return self.table.clock.left(seat, self.now) / 1000

    @property
    def result(self):
        return verdict.result(self.table)

    @property
    def ratings(self):
        """The places that moved the ratings, each time that any did."""
        return [step.places for _, step in self.log if isinstance(step, Verdict) and step.rated]
