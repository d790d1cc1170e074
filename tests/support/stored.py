"""Reaches into a server's database, to set up what play could not quickly reach."""

from contextlib import closing, contextmanager

from sqlalchemy import MetaData, select

import regalia
from regalia.host import tokens
from regalia.host.table import waiting
from regalia.host.table.entries import Entry, Move, Start
from regalia.host.table.names import Label
from regalia.host.table.seat import Seat
from regalia.host.table.table import rebuild
from regalia.host.wall_clock import now
from regalia.server.store.database import Database
from regalia.server.store.people.names import add_label
from regalia.server.store.play.changes import table_change, write_changes
from tests.support.programs import ROOT
from tests.support.server import Table

OLD_DATABASE = ROOT / "tests/released/7912fe9/club.sqlite"


@contextmanager
def writing(server):
    with closing(Database(server.database)) as database, database.writing() as connection:
        yield connection


def rows_of(address):
    """All that a database of any schema holds, by table."""
    with closing(Database(str(address))) as database, database.snapshot() as connection:
        (stored := MetaData()).reflect(connection)
        return {
            name: sorted(map(tuple, connection.execute(select(table))), key=str)
            for name, table in sorted(stored.tables.items())
        }


def plant(server, game, seats=None, names=None, guests=None, clock=None, age_ms=0, moves=0):
    """A running table for a game or a position, after so many more moves."""
    game = regalia.from_position(game) if isinstance(game, dict) else game
    table = Table(server, {"id": tokens.new_id(), "invite": "invite", "host_token": "host"})
    seated, labels = [], []
    for index, kind in enumerate(seats or ["human"] * game.players):
        if kind != "human":
            seated.append(Seat.for_bot(kind))
            continue
        table.tokens[index] = token = tokens.new_token()
        name, guest = names[index] if names else f"P{index}", guests and guests[index]
        seated.append(Seat(None, guest, tokens.hashed(token), "present"))
        if name and (names or not guest):
            labels.append(Label(tokens.hashed(token), table.id, name, guest, is_own=True))
    hashes = {"invite_hash": tokens.hashed("invite"), "host_hash": tokens.hashed("host")}
    terms = {"wait_for_host": False, "listed": False, "rated": True, "clock": clock} | hashes
    log = [
        Entry(now() - age_ms, waiting.creation(game.name, seated, game.options, **terms)),
        Entry(now() - age_ms, Start(0, **waiting.opening_of(game))),
    ]
    for _ in range(moves):
        made = Move(game.to_move, game.legal_moves()[:1])
        game.play(made.moves[0])
        log.append(Entry(now() - age_ms, made))
    with writing(server) as connection:
        write_changes(connection, [table_change(rebuild(table.id, log), log, False)])
        for label in labels:
            add_label(connection, label)
    return table
