"""What the test remembers of a club: its players, its tables and its tournaments."""

import random
from collections import Counter
from dataclasses import dataclass, field

from tests.support.club import Device, admin
from tests.support.server import eventually


@dataclass
class Person:
    id: str
    name: str
    devices: list[Device]
    # "active", "banned" or "erased".
    standing: str = "active"
    is_muted: bool = False
    blocked: set[str] = field(default_factory=set)
    # The tournaments that had ended when the player was erased, in which they keep their rank.
    past_cups: set[str] = field(default_factory=set)


@dataclass
class Noted:
    """A table, as it was last seen."""

    id: str
    host: Person | None = None
    invite: str | None = None
    # Who wrote what. A rematch shares this list with the table before it.
    chat: list[tuple[Person, str]] = field(default_factory=list)
    state: dict = field(default_factory=dict)
    is_annulled: bool = False
    # The version at which all the other pages were last found to agree with it.
    checked: int = 0

    @property
    def path(self):
        return f"/tables/{self.id}"

    @property
    def holders(self):
        return [seat["holder"] for seat in self.state["seats"]]


@dataclass
class Cup:
    id: str
    organiser: Person
    invite: str
    state: dict = field(default_factory=dict)

    @property
    def path(self):
        return f"/tournaments/{self.id}"


class World:
    def __init__(self, server, shift, seed):
        self.server, self.shift, self.rng = server, shift, random.Random(seed)
        self.admin = admin(server)
        self.people, self.tables, self.cups = {}, {}, []
        self.story, self.done = [], Counter()
        self._names = 0

    def new_name(self):
        self._names += 1
        return f"Player {self._names}"

    def add_person(self):
        name = self.new_name()
        device = Device(self.server, **self.server.post("/guests", name=name))
        self.people[device.id] = Person(device.id, name, [device])

    def note(self, id, **facts):
        if id not in self.tables:
            self.tables[id] = Noted(id, state=self.server.get(f"/tables/{id}"), **facts)
        return self.tables[id]

    def with_standing(self, standing):
        return [person for person in self.people.values() if person.standing == standing]

    @property
    def active(self):
        return self.with_standing("active")

    def with_status(self, *statuses):
        return [table for table in self.tables.values() if table.state["status"] in statuses]

    def seated(self, *statuses):
        """Each seat at such a table whose holder can act, as (table, seat, person)."""
        return [
            (table, seat, self.people[holder])
            for table in self.with_status(*statuses)
            for seat, holder in enumerate(table.holders)
            if holder and self.people[holder].standing == "active"
        ]

    def ask(self, person, method, path, token=None, **body):
        """The answer to one of the person's devices, or None if the server refuses."""
        device = self.rng.choice(person.devices)
        response = self.server.call(method, path, token, device.token, **body)
        answer = response.json()
        self.story.append(f"  {person.name}: {method} {path} {body} {answer.get('code', '')}")
        if response.status_code == 500:
            # The server logs the cause after it has answered. The test's end then shows it.
            eventually(lambda: "Traceback" in self.server.output)
        assert response.is_success or response.status_code in (403, 404, 409), response.text
        return answer if response.is_success else None

    def tokens(self, person, table):
        """What a device gets when it opens the table: tokens by seat, and the host's under None."""
        answer = self.rng.choice(person.devices).post(f"{table.path}/sit")
        found = {seat["seat"]: seat["token"] for seat in answer["seats"]}
        return found | {None: answer.get("host_token")}

    def at_seat(self, table, seat, person, action, /, **body):
        token = self.tokens(person, table).get(seat)
        return token and self.ask(person, "POST", f"{table.path}/{action}", token, **body)
