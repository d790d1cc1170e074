"""Two games that differ only in what someone cannot know look the same to them, byte for byte."""

import json
import re

import pytest

from tests.support.stored import plant, writing
from tests.support.twins import TWINS


def recording(server, position, moves, seat):
    table = plant(server, position)
    heard = []
    with table.socket(*([] if seat is None else [seat])) as socket:
        socket.next("presence")
        for move in moves:
            table.play(move)
            socket.next("state")
            heard += [table.state(seat, since=0), server.get(table.path, table.host, since=0)]
            heard.append(
                table.send("moves", seat, version=table.state()["version"], move="buy 50").text
            )
        undone = table.send("undo", table.state()["to_move"], version=table.state()["version"])
        heard += [socket.heard, undone.status_code, server.call("GET", f"{table.path}/record").text]
    return re.sub(rf"{table.id}|\b\d{{13}}\b", "", json.dumps(heard))


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("game", TWINS)
def test_nothing_received_depends_on_a_secret(server, game, seat):
    one, other, moves = TWINS[game]
    assert recording(server, one, moves, seat) == recording(server, other, moves, seat)


@pytest.mark.parametrize("game", TWINS)
def test_the_secrets_owner_does_see_a_difference(server, game):
    one, other, moves = TWINS[game]
    assert recording(server, one, moves, 1) != recording(server, other, moves, 1)


def test_tokens_are_neither_stored_nor_logged(server):
    guest = server.post("/guests")["token"]
    table = server.table(guests=[guest, None])
    secrets = [
        guest,
        table.host,
        table.invite,
        *table.tokens.values(),
        table.do("transfer", 0)["code"],
    ]
    with writing(server) as connection:
        names = ("entries", "tables", "guests", "sittings")
        stored = str([connection.exec_driver_sql(f"SELECT * FROM {name}").all() for name in names])
    assert table.id in stored
    assert not [
        secret for secret in secrets if secret in stored + server.output or len(secret) < 32
    ]
