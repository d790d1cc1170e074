"""What a host and a guest are told of an invitation, and what a block does to one."""

import pytest

from tests.support.club import finished, player
from tests.support.server import Table


def active(device):
    return {table["id"]: table for table in device.get("/me/tables")["tables"]}


def inviting(host, friend, seats=2):
    made = host.post("/tables", game="splendor", seats=["human"] * seats, wait_for_host=True)
    table = Table(host.server, made)
    table.join(None, host.token)
    host.post(f"{table.path}/invitations", table.host, player=friend.id)
    return table


def test_a_host_is_shown_that_a_full_table_waits_for_them(server):
    host, friend = player(server), player(server)
    table = inviting(host, friend)
    assert [active(who)[table.id]["awaits_me"] for who in (host, friend)] == [False, True]
    server.post(f"{table.path}/accept", friend.sit(table.id))
    assert [active(who)[table.id]["awaits_me"] for who in (host, friend)] == [True, False]


def test_a_host_is_told_that_a_friend_declined(server):
    host, friend = player(server), player(server, "Bob")
    table = inviting(host, friend)
    server.post(f"{table.path}/leave", friend.sit(table.id))
    listed = active(host)[table.id]
    assert listed["declined"] == table.state()["declined"] == [{"id": friend.id, "name": "Bob"}]
    assert (listed["awaits_me"], active(friend)) == (True, {})
    table.join(None, friend.token)
    assert "declined" not in table.state()


def test_a_host_keeps_a_table_at_which_they_have_no_seat(server):
    host = player(server)
    table = inviting(host, player(server))
    table.do("leave", 0)
    listed = active(host)[table.id]
    assert (listed["is_host"], listed["my_seats"]) == (True, [])


@pytest.mark.parametrize("blocker", ["host", "friend"])
def test_a_block_withdraws_an_invitation(server, blocker):
    host, friend = player(server), player(server)
    table = inviting(host, friend)
    one, other = (host, friend) if blocker == "host" else (friend, host)
    one.do("PUT", f"/me/blocks/{other.id}")
    assert (active(friend), table.state()["seats"][1]["status"]) == ({}, "free")


def test_a_block_calls_off_a_rematch(server):
    ann, rude = player(server), player(server)
    table = finished(ann, rude)
    table.do("rematch", 1)
    ann.do("PUT", f"/me/blocks/{rude.id}")
    assert (active(ann), table.state()["rematch"]) == ({}, None)


def test_only_the_maker_of_a_block_is_told_of_it(server):
    ann, rude = player(server), player(server)
    over = finished(ann, rude)
    ann.do("PUT", f"/me/blocks/{rude.id}")

    def attempts(asker, other, seat):
        mine, theirs = (
            Table(server, who.post("/tables", game="splendor", seats=["human"] * 2))
            for who in (asker, other)
        )
        cup = other.post(
            "/tournaments", title="Cup", game="splendor", clock={"days": 1}, rounds=1, listed=True
        )
        refusals = [
            asker.refusal("POST", f"{mine.path}/invitations", mine.host, player=other.id),
            asker.refusal("POST", f"{theirs.path}/join", invite=theirs.invite),
            over.refusal("rematch", seat),
            asker.refusal("POST", f"/tournaments/{cup['id']}/join"),
        ]
        return [code for _, code in refusals]

    assert attempts(ann, rude, 0) == ["blocked"] * 4
    excuses = ["player-not-found", "table-full", "player-not-found", "entries-closed"]
    assert attempts(rude, ann, 1) == excuses
