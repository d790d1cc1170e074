"""Follows a tournament, and a player's calls to its rounds, as a page does."""

from contextlib import contextmanager

import orjson
from websockets.sync.client import connect

from tests.support.server import Socket


def with_changes(tournament, changes):
    rows = {row["id"]: row for row in tournament["standings"]}
    for player, values in changes["rows"].items():
        rows[player] = values and rows.get(player, {}) | values
    pairings = dict(enumerate(tournament["pairings"]))
    pairings |= {int(index): pairing for index, pairing in changes["pairings"].items()}
    standings = sorted(filter(None, rows.values()), key=lambda row: (row["rank"], row["seed"]))
    lists = {"standings": standings, "pairings": [pairings[index] for index in sorted(pairings)]}
    return tournament | changes["fields"] | lists | {"now": changes["now"]}


@contextmanager
def listening(server, path, guest=None):
    with connect(f"ws://127.0.0.1:{server.port}/api{path}", proxy=None, max_size=None) as link:
        socket = Socket(link)
        socket.send(type="hello", guest=guest)
        yield socket


class Follower:
    """Holds the tournament as the messages of its socket add up."""

    def __init__(self, socket):
        self.socket = socket
        self.tournament = socket.next("tournament")["tournament"]
        self.sizes = []

    def until(self, holds):
        while not holds(self.tournament):
            changes = self.socket.next("changes")
            self.sizes.append(len(orjson.dumps(changes)))
            self.tournament = with_changes(self.tournament, changes)
        return self.tournament
