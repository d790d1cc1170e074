"""Reaches into a server's database, to set up what play could not quickly reach."""

from contextlib import closing, contextmanager

import regalia
from regalia.server import tokens
from regalia.server.room import now
from regalia.server.store.database import Database
from regalia.server.store.journal import table_change, write_changes
from regalia.server.table import waiting
from regalia.server.table.seat import Seat
from regalia.server.table.table import Entry, rebuild
from tests.support.server import Table


@contextmanager
def writing(server):
    with closing(Database(server.database)) as database, database.writing() as connection:
        yield connection


def plant(server, game, seats=None, names=None, guests=None, clock=None, age_ms=0, moves=0):
    """A running table for a game or a position, after so many more moves."""
    game = regalia.from_position(game) if isinstance(game, dict) else game
    table = Table(server, {"id": tokens.new_id(), "invite": "invite", "host_token": "host"})
    seated = []
    for index, kind in enumerate(seats or ["human"] * game.players):
        if kind != "human":
            seated.append(Seat.for_bot(kind))
            continue
        table.tokens[index] = token = tokens.new_token()
        name, guest = names[index] if names else f"P{index}", guests and guests[index]
        seated.append(Seat(None, name, guest, tokens.hashed(token), "present"))
    hashes = {"invite_hash": tokens.hashed("invite"), "host_hash": tokens.hashed("host")}
    terms = {"wait_for_host": False, "listed": False, "rated": True, "clock": clock} | hashes
    opening = {"first": 0, "record": game.rewound().record(), "moves": game.history}
    log = [
        Entry("create", now() - age_ms, waiting.creation(game.name, seated, game.options, **terms)),
        Entry("start", now() - age_ms, opening),
    ]
    for _ in range(moves):
        made = {"seat": game.to_move, "moves": game.legal_moves()[:1]}
        game.play(made["moves"][0])
        log.append(Entry("move", now() - age_ms, made))
    with writing(server) as connection:
        write_changes(connection, [table_change(rebuild(table.id, log), log, False)])
    return table
