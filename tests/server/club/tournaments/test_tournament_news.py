"""Tournaments push what has changed, and call players to their rounds."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from regalia.server.club.tournaments import feeds, reports
from regalia.server.live.outbox import Outbox
from regalia.server.store.database import Database
from tests.server.http.test_types import published
from tests.support.club import Tournament, admin, player
from tests.support.following import Follower, listening
from tests.support.server import Server
from tests.support.thorough import postgresql_when_thorough


def timeless(tournament):
    return tournament | {"now": 0}


def follow_a_tournament(server, followed_at):
    """Every kind of change arrives, and they add up to what a request gives."""
    entrants = [player(server, f"P{number}") for number in range(4)]
    cup = Tournament(entrants[:3], rounds=2, pause_seconds=600)
    with ExitStack() as stack:
        socket = stack.enter_context(listening(followed_at, f"{cup.path}/ws"))
        calls = stack.enter_context(listening(followed_at, "/me/calls", entrants[0].token))
        page = Follower(socket)

        def agrees():
            return page.until(lambda shown: timeless(shown) == timeless(cup.state()))

        cup.enter(entrants[3])
        cup.enter(gone := player(server, "Gone"))
        assert agrees()["players"] == 5
        gone.post(f"{cup.path}/withdraw")
        entrants[0].do("PATCH", "/me", name="Renamed")
        assert (agrees()["players"], page.tournament["organiser"]["name"]) == (4, "Renamed")
        cup.start()
        first, second = cup.round(1)
        while not (called := calls.next("calls")["calls"]):
            pass
        assert called[0]["table"] == first["table"]
        agrees()
        cup.decide(second)
        assert [bool(pairing["places"]) for pairing in agrees()["pairings"]] == [False, True]
        assert list(socket.heard[-1]["pairings"]) == ["1"]
        entrants[0].post(f"{cup.path}/cancel")
        assert agrees()["status"] == "cancelled"
        for message in socket.heard[1:]:
            published("TournamentChanges").validate({k: message[k] for k in message if k != "type"})


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True, scope="session")
def test_the_changes_add_up_to_the_tournament(server):
    follow_a_tournament(server, server)


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True, scope="session")
def test_changes_and_calls_reach_another_process(server):
    with Server(server.database) as other:
        follow_a_tournament(server, other)


@postgresql_when_thorough
def test_every_device_is_called_until_the_player_has_come(server):
    dana, omid = player(server), player(server, "Omid")
    phone, lost = dana.another(), dana.another()
    with ExitStack() as stack:
        *sockets, lost_socket = (
            stack.enter_context(listening(server, "/me/calls", device.token))
            for device in (dana, phone, lost)
        )
        assert [socket.next("calls")["calls"] for socket in (*sockets, lost_socket)] == [[]] * 3
        dana.sign_out(lost)
        cup = Tournament([dana, omid], rounds=1)
        cup.start()
        (pairing,) = cup.round(1)
        call = {"tournament": cup.id, "title": "Cup", "round": 1, "has_come": False}
        call |= {"table": pairing["table"], "deadline": pairing["deadline"]}
        assert [socket.next("calls")["calls"] for socket in sockets] == [[call]] * 2
        with pytest.raises(ConnectionClosed, match="4401"):
            lost_socket.next("calls")
        cup.come(pairing, dana.id)
        assert sockets[1].next("calls")["calls"] == [call | {"has_come": True}]
        cup.come(pairing, omid.id)
        assert sockets[1].next("calls")["calls"] == []


@postgresql_when_thorough
def test_a_player_who_has_withdrawn_is_not_called_until_they_come_back(server):
    cup = Tournament([dana := player(server), player(server, "Omid")], rounds=1)
    cup.start()
    cup.round(1)
    with listening(server, "/me/calls", dana.token) as socket:
        (call,) = socket.next("calls")["calls"]
        dana.post(f"{cup.path}/withdraw")
        assert socket.next("calls")["calls"] == []
        cup.enter(dana)
        assert socket.next("calls")["calls"] == [call]


@postgresql_when_thorough
def test_a_socket_gives_the_invite_only_to_those_in_it_and_says_why_it_refuses(server):
    cup = Tournament([dana := player(server)], rounds=1)
    admin(server).act("ban", (banned := player(server)).id)
    for guest, invite in ((dana.token, cup.invite), (player(server).token, None), (None, None)):
        with listening(server, f"{cup.path}/ws", guest) as socket:
            assert Follower(socket).tournament["invite"] == invite
            socket.send(type="ping")
            assert socket.next("pong")["now"] > 0
    for path, guest, code in (
        ("/tournaments/unknown/ws", None, "tournament-not-found"),
        ("/tournaments/%00/ws", None, "tournament-not-found"),
        (f"{cup.path}/ws", "made up", "bad-guest"),
        (f"{cup.path}/ws", 7, "bad-request"),
        ("/me/calls", None, "bad-guest"),
        ("/me/calls", banned.token, "banned"),
    ):
        with listening(server, path, guest) as socket:
            assert socket.next("error")["code"] == code


@postgresql_when_thorough
def test_a_request_with_the_last_tag_is_answered_with_no_body(server):
    cup = Tournament([player(server)], rounds=1)
    tag = {"If-None-Match": server.call("GET", cup.path).headers["etag"]}
    assert server.http.get(f"/api{cup.path}", headers=tag).status_code == 304
    cup.enter(player(server))
    assert server.http.get(f"/api{cup.path}", headers=tag).json()["players"] == 2


@postgresql_when_thorough
def test_a_change_is_read_and_worked_out_once_for_all(server, monkeypatch):
    cup, calls = Tournament([player(server)], rounds=1), []
    for module, name in ((feeds, "_read"), (reports, "report"), (reports, "changes")):
        work = getattr(module, name)
        counted = lambda *given, name=name, work=work: calls.append(name) or work(*given)  # noqa: E731
        monkeypatch.setattr(module, name, counted)

    async def follow(news):
        editions = await asyncio.gather(*(news.latest(cup.id) for _ in range(50)))
        assert calls == ["_read", "report", "_read"]
        for edition in editions:
            news.admit(follower := Outbox(), edition, None)
        calls.clear()
        await news.push()
        cup.enter(player(server, "Omid"))
        await news.push()
        assert calls == ["_read", "_read", "report", "changes"]
        assert ["Omid" in await follower.next_message() for _ in range(2)] == [False, True]

    # In a thread, since Playwright may be running an event loop in this one.
    with closing(Database(server.database)) as database, ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, follow(feeds.Feeds(database))).result()
