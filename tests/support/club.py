"""Players, admins and tournaments on a test server."""

from dataclasses import dataclass

from sqlalchemy import select

from regalia.server.store import schema
from regalia.server.store.people import players
from tests.support.server import Server, Table, eventually
from tests.support.stored import writing


@dataclass
class Device:
    server: Server
    id: str
    name: str | None
    token: str

    def get(self, path, **query):
        return self.server.get(path, guest=self.token, **query)

    def post(self, path, token=None, **body):
        return self.do("POST", path, token, **body)

    def do(self, method, path, token=None, **body):
        response = self.server.call(method, path, token, self.token, **body)
        assert response.is_success, response.text
        return response.json()

    def refusal(self, method, path, token=None, **body):
        return self.server.refusal(method, path, token, guest=self.token, **body)

    def another(self):
        code = self.post("/me/links")["code"]
        return Device(self.server, **self.server.post("/guests/link", code=code))

    def sit(self, table_id):
        """The token of the player's seat."""
        (seat,) = self.post(f"/tables/{table_id}/sit")["seats"]
        return seat["token"]

    def sign_out(self, other):
        (device,) = [own for own in other.get("/me/account")["devices"] if own["is_this"]]
        self.do("DELETE", f"/me/devices/{device['id']}")

    def act(self, kind, subject, **details):
        self.post("/admin/acts", kind=kind, subject=subject, **details)


def player(server, name="Dana"):
    return Device(server, **server.post("/guests", name=name))


def admin(server, name="Admin"):
    made = player(server, name)
    with writing(server) as connection:
        players.change(connection, made.id, is_admin=True)
    return made


def table_of(*seated, **terms):
    """The first player's table, which all have joined under their own names."""
    terms = {"game": "splendor", "seats": ["human"] * len(seated)} | terms
    table = Table(seated[0].server, seated[0].post("/tables", **terms))
    for own in seated:
        table.join(None, own.token)
    return table


def finished(winner, loser):
    """A rated game."""
    table = table_of(winner, loser)
    table.play()
    table.play()
    table.do("resign", 1)
    return table


def everything_stored(server):
    with writing(server) as connection:
        tables = schema.metadata.sorted_tables
        return str([connection.execute(select(table)).all() for table in tables])


class Tournament:
    def __init__(self, entrants, **terms):
        self.organiser, self.server = entrants[0], entrants[0].server
        usual = {"title": "Cup", "game": "splendor", "clock": {"seconds": 600}, "pause_seconds": 0}
        made = self.organiser.post("/tournaments", **usual | terms)
        self.id, self.invite = made["id"], made["invite"]
        self.path = f"/tournaments/{self.id}"
        self.players = {}
        for own in entrants:
            self.enter(own)

    def enter(self, own):
        self.players[own.id] = own
        own.post(f"{self.path}/join", invite=self.invite)

    def state(self):
        return self.server.get(self.path)

    def start(self):
        self.organiser.post(f"{self.path}/start")

    def round(self, number):
        """Its pairings, once they are made."""
        return eventually(lambda: [p for p in self.state()["pairings"] if p["round"] == number], 60)

    def end(self):
        return eventually(lambda: (own := self.state())["status"] == "over" and own, 60)

    def come(self, pairing, *ids):
        """Seats these players, or all. Returns their tokens."""
        tokens = {own: self.players[own].sit(pairing["table"]) for own in ids or pairing["players"]}
        for token in tokens.values():
            self.server.post(f"/tables/{pairing['table']}/accept", token)
        return tokens

    def decide(self, pairing, best=min):
        """All but the best by name resign."""
        if pairing["table"]:
            winner = best(pairing["players"], key=lambda own: self.players[own].name)
            for own, token in self.come(pairing).items():
                if own != winner:
                    self.server.post(f"/tables/{pairing['table']}/resign", token)
