"""Web Push, against a service of our own on loopback."""

import re
import time
from contextlib import ExitStack

import pytest
from sqlalchemy import select

import regalia
from regalia.host.table.clock import DAY
from regalia.server.club import push
from regalia.server.store import schema
from regalia.server.store.people import notices
from tests.support.club import Device, finished, player, table_of
from tests.support.offline import Offline
from tests.support.push import Mailbox, PushService
from tests.support.server import Server, Table, eventually
from tests.support.stored import plant, writing
from tests.support.thorough import postgresql_when_thorough, thorough

UNREACHABLE_HOSTS = ["localhost", "club.localhost", "192.168.1.7", "[::1]", "mac.local", "nas"]


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as running:
        yield running


def serve(database, service):
    return Server(database, f"--push-host={service.host}", env=service.env)


@pytest.fixture(scope="module")
def server(new_database, service):
    with serve(new_database(), service) as running:
        yield running


def unsent(server, table_id):
    with writing(server) as connection:
        return connection.execute(select(schema.club.notices).filter_by(table_id=table_id)).all()


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b_c:D", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QG", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2bb", True),
        ("https://push.example.org:8443/a", True),
        ("https://push.example.org/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://web.push.apple.com:22/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://examplepush.apple.com/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\@fcm.googleapis.com/a", False),
        ("https://example.org#.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: example.org", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://127.0.0.1/a", False),
        ("https://[::1]/a", False),
        ("", False),
    ],
)
def test_only_known_and_listed_services_are_allowed(endpoint, is_allowed):
    assert push.is_allowed(endpoint, ("push.example.org:8443",)) == is_allowed


@pytest.mark.parametrize(
    ("clock", "warned_at"),
    [({"seconds": 600}, 540), ({"seconds": 100}, 80), ({"days": 1}, 16 * 3600), (None, None)],
)
def test_the_warning_comes_when_little_time_is_left(clock, warned_at):
    plans = notices.turn_plans(Offline(clock=clock).table)
    assert {own.kind: own.due_at / 1000 for own in plans}.get("clock") == warned_at


def test_a_warning_is_not_late_at_a_table_whose_time_is_ahead_of_the_wall_clock(monkeypatch):
    table = Offline(clock={"seconds": 600}).table
    monkeypatch.setattr(time, "time_ns", lambda: (table.updated_at - 100_000) * 10**6)
    assert notices.turn_plans(table)[-1].due_at == (540 - 100) * 1000


@pytest.mark.parametrize(
    ("public_url", "subject"),
    [
        ("https://Games.example.com:8443/club", "https://games.example.com"),
        *((f"http://{host}:8421", "https://example.org") for host in UNREACHABLE_HOSTS),
        (None, "https://example.org"),
    ],
)
def test_the_vapid_subject_is_always_a_public_name(public_url, subject):
    assert push.vapid_subject(public_url) == subject


def test_a_topic_is_well_formed_and_apple_is_sent_none():
    assert re.fullmatch("[a-z0-9]{32}", push.delivery_headers("fcm.googleapis.com", "a")["Topic"])
    assert "Topic" not in push.delivery_headers("web.push.apple.com", "a")


def test_a_service_may_ask_for_a_wait_in_seconds_or_by_a_date(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 0)
    asked = ["120", "Thu, 01 Jan 1970 00:02:00 GMT", "9" * 20, "0", "soon", ""]
    assert [*map(push._asked_wait, asked)] == [120, 120, 3600, 1, None, None]


@postgresql_when_thorough
class TestAgainstAService:
    def test_a_bad_subscription_is_refused(self, server, service):
        dana, plain = player(server), Mailbox(f"http://{service.host}/a", []).subscription
        assert dana.refusal("PUT", "/me/push", **plain) == (422, "bad-push-service")
        bad_keys = {"endpoint": f"https://{service.host}/a", "keys": {"p256dh": "AA", "auth": "A"}}
        assert dana.refusal("PUT", "/me/push", **bad_keys) == (422, "bad-request")

    def test_each_device_hears_of_an_invitation_a_turn_and_a_low_clock(self, server, service):
        dana, omid = player(server), player(server, "Omid")
        mailboxes = [service.subscribe(own) for own in (omid, omid.another())]
        table = table_of(dana, seats=["human", "human"], clock={"seconds": 5})
        dana.post(f"{table.path}/invitations", table.host, player=omid.id)
        eventually(lambda: all(own.messages for own in mailboxes))
        server.post(f"{table.path}/accept", omid.sit(table.id))
        table.play()
        eventually(lambda: all(len(own.messages) == 3 for own in mailboxes))
        about = {"game": "splendor", "table": table.id}
        told = [{"kind": kind, **about} for kind in ("invitation", "turn", "clock")]
        assert [own.messages for own in mailboxes] == [told, told]
        assert f"k={server.get('/push')['key']}" in mailboxes[0].headers[0]["authorization"]

    def test_a_host_is_called_back_to_start_a_full_table(self, server, service):
        mailbox = service.subscribe(dana := player(server))
        table_of(dana, player(server), wait_for_host=True)
        assert eventually(mailbox.kinds) == ["invitation"]

    def test_nobody_is_told_of_a_turn_in_a_game_that_has_its_result(self, server, service):
        dana, omid = player(server), player(server, "Omid")
        terms = {"guests": [dana.id, omid.id], "clock": {"days": 1}, "age_ms": 2 * DAY, "moves": 3}
        table = plant(server, regalia.new("splendor"), **terms)
        eventually(lambda: table.state()["result"])
        assert table.state()["status"] == "playing"
        mailboxes = [service.subscribe(own) for own in (dana, omid)]
        with writing(server) as connection:
            plans = [notices.Plan(table.id, "turn", own.id, 0) for own in (dana, omid)]
            notices.plan(connection, plans)
        eventually(lambda: not unsent(server, table.id))
        fresh = [table_of(dana, omid).id, table_of(omid, dana).id]
        eventually(lambda: all(own.messages for own in mailboxes))
        assert [told["table"] for own in mailboxes for told in own.messages] == fresh

    def test_each_answer_of_the_service_is_heeded(self, server, service):
        seated = {status: player(server) for status in (201, 404, 410, 429, 406, 403, 307)}
        mailboxes = {status: service.subscribe(own, status) for status, own in seated.items()}
        tables = [table_of(own, player(server)) for own in seated.values()]
        eventually(lambda: len(mailboxes[429].messages) == len(mailboxes[406].messages) == 2)
        assert [len(own.messages) for own in mailboxes.values()] == [1, 1, 1, 2, 2, 1, 1]
        kept = [own.get("/me/account")["devices"][0]["gets_notices"] for own in seated.values()]
        assert kept == [True, False, False, True, True, True, True]
        assert not any(unsent(server, table.id) for table in tables)
        assert "/elsewhere" not in service.visits
        assert f'{service.host} did not take a notice: 403 {{"reason": "Why403"' in server.output
        assert "/push/" not in server.output
        signed = [sent["authorization"] for own in mailboxes.values() for sent in own.headers]
        # The first few may be signed at once, each in its own thread, and the hour may turn.
        assert len(set(signed)) < len(signed)

    def test_a_host_without_a_seat_hears_that_a_friend_declined(self, server, service):
        mailbox, omid = service.subscribe(dana := player(server)), player(server, "Omid")
        table = Table(server, dana.post("/tables", game="splendor", seats=["human", "human"]))
        dana.post(f"{table.path}/invitations", table.host, player=omid.id)
        server.post(f"{table.path}/leave", omid.sit(table.id))
        assert eventually(mailbox.kinds) == ["declined"]
        assert [own.get(f"/me/notices/{table.id}")["kinds"] for own in (dana, omid)] == [
            ["declined"],
            [],
        ]

    def test_a_rematchs_notice_ends_with_the_offer(self, server, service):
        dana, omid = player(server), player(server, "Omid")
        over, mailbox = finished(dana, omid), service.subscribe(omid, 429)
        mailbox.may_answer.clear()
        rematch = over.do("rematch", 0)["id"]
        assert eventually(mailbox.kinds) == ["invitation"]
        assert omid.get(f"/me/notices/{rematch}") == {"kinds": ["invitation"]}
        server.post(f"/tables/{rematch}/decline", over.tokens[0])
        assert omid.get(f"/me/notices/{rematch}") == {"kinds": []}
        # The service asks for the notice again in a second, by when it is false.
        mailbox.may_answer.set()
        eventually(lambda: unsent(server, rematch))
        eventually(lambda: not unsent(server, rematch))
        table_of(omid, dana)
        eventually(lambda: len(mailbox.messages) > 1)
        assert mailbox.kinds() == ["invitation", "turn"]

    def test_a_clock_that_is_set_back_strands_no_notice(self, server, service):
        table = table_of(dana := player(server), player(server))
        mailbox, later = service.subscribe(dana), time.time_ns() // 10**6 + 600_000
        plans = [notices.Plan(table.id, kind, dana.id, later) for kind in ("turn", "clock")]
        with writing(server) as connection:
            notices.plan(connection, plans)
        assert eventually(mailbox.kinds) == ["turn"]
        assert [notice.kind for notice in unsent(server, table.id)] == ["clock"]

    def test_a_move_does_not_wait_for_the_service(self, server, service):
        dana = player(server)
        mailbox = service.subscribe(dana)
        mailbox.may_answer.clear()
        table = table_of(dana, player(server))
        eventually(lambda: mailbox.messages)
        assert [table.play()["seat"] for _ in range(3)] == [0, 1, 0]
        mailbox.may_answer.set()

    def test_nobody_is_told_who_is_there_has_moved_or_has_signed_out(self, server, service):
        there, moved, gone = (player(server) for _ in range(3))
        mailboxes = [service.subscribe(own) for own in (there, moved, gone)]
        gone.another().sign_out(gone)
        table_of(moved, player(server)).play()
        table = table_of(there, player(server))
        with table.socket(0):
            eventually(lambda: [own for own in unsent(server, table.id) if own.attempts])
        assert [own.messages for own in mailboxes] == [[], [], []]


@thorough
def test_a_notice_is_sent_once_however_many_processes_run(postgres, service):
    database = postgres.new_database()
    with serve(database, service) as one, serve(database, service) as other:
        assert one.get("/push") == other.get("/push")
        seated = [Device(own, **own.post("/guests")) for own in (one, other) * 15]
        mailboxes = [service.subscribe(own) for own in seated]
        for own in seated:
            table_of(own, player(one))
        eventually(lambda: all(own.messages for own in mailboxes))
        time.sleep(2)
        assert [own.kinds() for own in mailboxes] == [["turn"]] * 30
        # Whichever process takes the notice knows that the player is at the table.
        with ExitStack() as sockets:
            for own in seated[::2]:
                sockets.enter_context(table_of(own, player(one)).socket(0))
            time.sleep(3)
        assert [own.kinds() for own in mailboxes] == [["turn"]] * 30


@thorough
def test_a_notice_outlives_a_crash(new_database, service):
    with serve(new_database(), service) as server:
        dana = player(server)
        mailbox = service.subscribe(dana)
        table_of(dana, player(server))
        server.restart()
        assert eventually(mailbox.kinds) == ["turn"]
