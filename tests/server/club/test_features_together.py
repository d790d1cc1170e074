"""Cases in which two features meet: rematches, moved seats, erasure and damaged rows."""

import asyncio
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import update

from regalia.host.refusal import Refusal
from regalia.server.store import schema, upgrades
from regalia.server.store.database import Database
from regalia.server.store.people import names
from regalia.server.store.play.changes import Change
from regalia.server.store.play.journal import Journal
from tests.support.club import admin, finished, player, table_of
from tests.support.server import Table
from tests.support.stored import writing


def texts(device, table):
    return [line["text"] for line in device.get(f"{table.path}/chat")["messages"]]


def offer_rematch(table):
    """The first seat offers it. The seats are rotated."""
    made = {"id": table.do("rematch", 0)["id"], "invite": table.invite, "host_token": table.host}
    rematch = Table(table.server, made)
    rematch.tokens = {1: table.tokens[0], 0: table.tokens[1]}
    return rematch


def arrange(table, seats):
    body = {"version": table.state()["version"], "seats": seats}
    table.server.call("PUT", f"{table.path}/seats", table.host, **body).raise_for_status()


def test_a_rematch_for_other_people_has_a_chat_of_its_own(server):
    ann, bob, cat = (player(server) for _ in range(3))
    table = table_of(ann, bob, listed=True)
    table.do("chat", 1, text="Between Ann and Bob")
    table.do("resign", 1)
    rematch = offer_rematch(table)
    arrange(rematch, [1, 0])
    assert texts(bob, rematch) == ["Between Ann and Bob"]
    rematch.tokens = {0: table.tokens[0]}
    with rematch.socket(0) as socket:
        socket.next("chat")
        arrange(rematch, [0, "human"])
        rematch.join(None, cat.token)
        rematch.do("chat", 0, text="Between Ann and Cat")
        table.do("chat", 1, text="Let me in")
        assert texts(bob, table) == ["Between Ann and Bob", "Let me in"]
        assert texts(cat, rematch) == ["Between Ann and Cat"]
        told = [socket.next("chat") for _ in range(2)]
    assert [(own["reset"], len(own["messages"])) for own in told] == [(True, 0), (False, 1)]


@pytest.mark.parametrize("seat", [0, 1], ids=["the one who is asked", "the one who offered"])
def test_leaving_a_rematch_calls_it_off(server, seat):
    table = finished(player(server), player(server))
    rematch = offer_rematch(table)
    for _ in range(2):
        assert rematch.do("leave", seat)["status"] == "closed"
    assert table.state()["rematch"] is None


def test_erasure_takes_the_lines_that_a_player_wrote_from_a_moved_seat(server):
    ann, bob, cat = (player(server) for _ in range(3))
    table = table_of(ann, bob)
    code = table.do("transfer", 1)["code"]
    table.tokens[1] = cat.post(f"{table.path}/claim", code=code)["token"]
    table.do("chat", 1, text="From Cat's phone")
    cat.do("DELETE", "/me")
    assert texts(ann, table) == []


def test_erasing_oneself_can_be_repeated_after_a_lost_answer(server):
    dana = player(server)
    other_device, signed_out = dana.another(), dana.another()
    dana.sign_out(signed_out)
    assert [dana.do("DELETE", "/me") for _ in range(2)] == [{}, {}]
    assert dana.refusal("GET", "/me") == (401, "bad-guest")
    for device in (other_device, signed_out):
        assert device.refusal("DELETE", "/me") == (401, "bad-guest")


def test_a_damaged_summary_spoils_none_of_a_players_pages(server):
    ann = player(server)
    damaged, sound = (finished(ann, player(server)) for _ in range(2))
    tables = schema.play.tables
    with writing(server) as connection:
        connection.execute(update(tables).where(tables.c.id == damaged.id).values(summary="{}"))
    assert [game["study"] for game in ann.get("/practice")["finished"]] == [sound.id]
    assert [game["id"] for game in ann.get(f"/players/{ann.id}/tables")["tables"]] == [sound.id]
    assert [game["summary"]["id"] for game in ann.get("/me/export")["tables"]] == [sound.id]


def test_a_change_that_is_refused_takes_no_other_tables_change_with_it(new_database):
    label = names.Label("sitter", "one", "Dana", "erased-just-now", is_own=True)
    refused = Change("one", rare_parts=[partial(names.add_label, label=label)])
    move = Change("two", entries=[("two", 1, "blank", 0, "{}")])

    async def commit_together(journal):
        return await asyncio.gather(*map(journal.commit, (refused, move)), return_exceptions=True)

    with closing(Database(new_database())) as database:
        upgrades.upgrade(database)
        failure, outcome = asyncio.run(commit_together(Journal(database, "process")))
    assert (type(failure), outcome) == (Refusal, None)


def test_moving_a_seat_to_another_device_does_not_shed_a_ban(server):
    ann, rude = player(server), player(server)
    table = table_of(ann, rude)
    code = table.do("transfer", 1)["code"]
    table.tokens[1] = server.post(f"{table.path}/claim", code=code)["token"]
    admin(server).act("ban", rude.id)
    assert table.refusal("chat", 1, text="Still here") == (403, "banned")
    assert table.state()["result"]["forfeits"] == [None, "resigned"]
    assert table.refusal("rematch", 1) == (404, "player-not-found")


def test_an_export_has_the_lines_of_a_player_who_sat_only_at_the_rematch(server):
    ann, bob, cat = (player(server) for _ in range(3))
    table = finished(ann, bob)
    rematch = offer_rematch(table)
    code = rematch.do("transfer", 1)["code"]
    rematch.tokens[1] = cat.post(f"{rematch.path}/claim", code=code)["token"]
    rematch.do("chat", 1, text="From Cat's phone")
    rematch.do("chat", 0, text="From Bob")
    for device, in_tables, elsewhere in ((cat, [], ["From Cat's phone"]), (bob, ["From Bob"], [])):
        export = device.get("/me/export")
        assert [line for listed in export["tables"] for line in listed["chat"]] == in_tables
        assert export["other_chat"] == elsewhere
    assert [listed["summary"]["id"] for listed in cat.get("/me/export")["tables"]] == [rematch.id]
