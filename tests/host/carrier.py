"""The least that carries `host`: logs as JSON text in a dictionary, and a time set by the test."""

import json
from dataclasses import asdict
from functools import partial

from regalia.host import bots, tokens
from regalia.host.limits import Limits
from regalia.host.schemas import requests
from regalia.host.table import access, lists, playing, rematches, reports, steps, viewers
from regalia.host.table.entries import Entry
from regalia.host.table.joining import Identity
from regalia.host.table.making import TablePlan
from regalia.host.table.table import Table, rebuild

DANA = Identity("dana", "phone")


class Carrier:
    def __init__(self, limits=None):
        self.limits = limits or Limits()
        self.now = 1_000_000
        self.logs, self.names, self.tables = {}, {}, {}
        # By table: each viewer, and the messages that it has been sent.
        self.viewers = {}

    def make(self, seats, game="splendor", continuation=None, **terms):
        """Every person sits down at Dana's device, and the first of them is Dana."""
        people = [seat for seat, kind in enumerate(seats) if kind == "human"]
        sitters = [
            {"seat": seat, "name": f"P{seat}", "for_other": seat != people[0]} for seat in people
        ]
        request = requests.NewTable(game=game, seats=seats, **{"join": sitters} | terms)
        plan = TablePlan(request, DANA, "secret")
        plan.check_seating(self.limits)
        if plan.table_id not in self.logs:
            self.create(plan.table_id, plan.creation(continuation))
        for joining in plan.joinings():
            if label := joining.label(self.limits):
                self.names[label.sitter] = label.name
            self.run(plan.table_id, joining.steps)
        for reservation in plan.reservations():
            self.run(plan.table_id, reservation)
        return Seats(self, plan.answer())

    def create(self, table_id, terms):
        created = Entry(self.now, terms)
        self.tables[table_id], self.logs[table_id] = Table(table_id, created), []
        self._append(self.tables[table_id], [], [created])

    def run(self, table_id, command):
        table = self.tables[table_id]
        for find_steps in (partial(steps.overdue, now=self.now), command):
            if found := find_steps(table):
                steps.require_room(table, found, self.limits)
                self._append(table, found, [])
        if withdrawal := rematches.withdrawal(table):
            self.run(*withdrawal)
        return table

    def _append(self, table, found, applied):
        for at, step in applied + steps.take(table, found, self.now):
            self.logs[table.id].append(json.dumps([at, step.kind, asdict(step)]))
        table.name_players(self.names)
        self._tell(table)

    def _tell(self, table):
        inboxes = self.viewers.get(table.id, {})
        for viewer, text in viewers.bring_up_to_date(inboxes, table, self.now, json.dumps):
            inboxes[viewer].append(json.loads(text))

    def follow(self, table_id, *seat_tokens, **hello):
        viewer = viewers.Viewer(requests.Hello(type="hello", tokens=seat_tokens, **hello))
        inbox = self.viewers.setdefault(table_id, {})[viewer] = []
        self._tell(self.tables[table_id])
        return viewer, inbox

    def rebuilt(self, table_id):
        table = rebuild(table_id, [Entry.read(*json.loads(line)) for line in self.logs[table_id]])
        table.name_players(self.names)
        return table

    def summary(self, table_id, reader=None):
        stored = json.loads(json.dumps(lists.stored_summary(self.tables[table_id])))
        names = {id: self.names[id] for id in lists.named_ids([stored]) if id in self.names}
        return lists.shown(stored, names, reader)


class Seats:
    """One table, as those who hold its tokens use it."""

    def __init__(self, carrier, made):
        self.carrier, self.made, self.id = carrier, made, made["id"]

    @property
    def table(self):
        return self.carrier.tables[self.id]

    def token(self, seat):
        return next(t for t in self.made["tokens"] if self.table.seat_of(tokens.hashed(t)) == seat)

    def do(self, seat, command):
        token_hash = tokens.hashed(self.token(seat))
        return self.carrier.run(self.id, partial(access.as_seat, token_hash, command))

    def state(self, seat=None, table=None):
        token_hash = None if seat is None else tokens.hashed(self.token(seat))
        return reports.state_for(table or self.table, token_hash, 0, self.carrier.now)

    def move(self, text):
        self.do(self.table.to_move, lambda t, seat: playing.move(t, seat, t.version, text, None))

    def let_bots_move(self):
        while turn := bots.due_turn(self.table):
            self.carrier.run(
                self.id, partial(turn.play, bots.think(turn.bot, turn.view, seed=turn.seed))
            )

    def play(self, decisions=10_000):
        """People play as `greedy` would, from their own views, and take a second over each move."""
        self.let_bots_move()
        for _ in range(decisions):
            if self.table.status != "playing":
                return
            self.carrier.now += 1000
            view = reports.state_for(
                self.table, tokens.hashed(self.token(self.table.to_move)), None, self.carrier.now
            )["view"]
            self.move(bots.think("greedy", view))
            self.let_bots_move()

    def wait_for_alarm(self):
        self.carrier.now = self.table.alarm_at
        self.carrier.run(self.id, lambda _: [])
