"""Players who want the same game are seated together, and one who leaves leaves no table."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.support.club import admin, player
from tests.support.server import Server, eventually

PATH = "/me/seeks/splendor"
ALONE = {"table": None, "has_rival": False}


def seek(device, game="splendor", **body):
    return device.do("PUT", f"/me/seeks/{game}", **body)


def tables_of(device):
    return [table["id"] for table in device.get("/me/tables")["tables"]]


@pytest.fixture
def players(server):
    """Four players, whose seeks end with the test."""
    made = [player(server, name) for name in ("Dana", "Omid", "Noa", "Reza")]
    yield made
    for device in made:
        for game in ("splendor", "citadels"):
            server.call("DELETE", f"/me/seeks/{game}", guest=device.token)


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_two_who_want_the_same_game_play_it(server, players, game):
    dana, omid, noa, _ = players
    assert seek(dana, game) == seek(dana.another(), game) == ALONE
    assert seek(noa, "citadels" if game == "splendor" else "splendor") == ALONE
    assert tables_of(dana) == []
    table = seek(omid, game)["table"]
    # An answer that was lost is given again.
    assert [seek(device, game)["table"] for device in (dana, dana, omid)] == [table] * 3
    tokens = [device.sit(table) for device in (dana, omid)]
    for device in (dana, omid):
        device.do("DELETE", f"/me/seeks/{game}")
        assert tables_of(device) == [table]
    states = [server.get(f"/tables/{table}", token) for token in tokens]
    assert {seat["name"] for seat in states[0]["seats"]} == {"Dana", "Omid"}
    assert (states[0]["game"], states[0]["rated"]) == (game, True)
    (mover,) = [at for at, state in enumerate(states) if state["legal_moves"]]
    move = {"version": states[mover]["version"], "move": states[mover]["legal_moves"][0]}
    server.post(f"/tables/{table}/moves", tokens[mover], **move)
    assert seek(dana, game) == ALONE


def test_a_player_who_is_not_ready_is_told_and_not_seated(players):
    dana, omid, *_ = players
    assert seek(dana, ready=False) == ALONE
    assert seek(omid) == seek(dana, ready=False) == {"table": None, "has_rival": True}
    assert tables_of(dana) == []
    assert [seek(dana)["table"]] == tables_of(omid)


def test_a_block_keeps_players_apart_and_the_longest_wait_is_served_first(players):
    dana, omid, noa, _ = players
    dana.do("PUT", f"/me/blocks/{omid.id}")
    assert [seek(device) for device in (dana, omid, dana, omid)] == [ALONE] * 4
    assert seek(noa)["table"] == seek(dana)["table"] is not None
    assert seek(omid) == ALONE


@pytest.mark.parametrize("how", ["leave", "ban", "erase"])
def test_nobody_is_seated_with_a_player_who_has_gone(server, players, how):
    dana, omid, *_ = players
    seek(dana)
    if how == "leave":
        dana.do("DELETE", PATH)
    else:
        admin(server).act(how, dana.id)
        assert dana.refusal("PUT", PATH)[1] in ("banned", "bad-guest")
    assert seek(omid) == ALONE


def test_leaving_at_the_last_moment_closes_the_table_and_the_other_seeks_on(server, players):
    dana, omid, noa, _ = players
    seek(dana)
    omid.sit(table := seek(omid)["table"])
    dana.do("DELETE", PATH)
    assert server.get(f"/tables/{table}")["status"] == "closed"
    assert tables_of(dana) == tables_of(omid) == []
    assert seek(omid) == ALONE
    assert seek(noa)["table"] not in (None, table)


def test_an_unknown_game_is_refused(players):
    assert players[0].refusal("PUT", "/me/seeks/chess")[1] == "bad-value"


def test_a_silent_seeker_lapses_and_so_does_their_table(new_database):
    with Server(new_database(), limits={"seek_seconds": 2}) as server:
        dana, omid = player(server), player(server)
        table = eventually(lambda: seek(dana)["table"] or seek(omid)["table"])
        assert seek(omid, "citadels") == ALONE
        eventually(lambda: server.get(f"/tables/{table}")["status"] == "closed")
        assert tables_of(dana) == tables_of(omid) == []
        eventually(lambda: seek(dana, "citadels", ready=False) == ALONE)


def test_several_processes_give_each_of_a_crowd_one_table(postgres):
    database, limits = postgres.new_database(), {"seek_seconds": 600}
    with Server(database, limits=limits) as one, Server(database, limits=limits) as other:
        crowd = [replace(player(one), server=server) for server in (one, other) * 6]
        with ThreadPoolExecutor(len(crowd)) as threads:
            found = list(threads.map(lambda own: eventually(lambda: seek(own)["table"]), crowd))
        assert [tables_of(device) for device in crowd] == [[table] for table in found]
        assert {found.count(table) for table in found} == {2}
