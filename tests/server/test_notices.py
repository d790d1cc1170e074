"""Web Push, against a service of our own on loopback."""

import time
from contextlib import ExitStack

import pytest
from sqlalchemy import select

from regalia.server.club import push
from regalia.server.store import notices, schema
from tests.support.club import Device, player, table_of
from tests.support.offline import Offline
from tests.support.push import Mailbox, PushService
from tests.support.server import Server, eventually
from tests.support.stored import writing
from tests.support.thorough import postgresql_when_thorough, thorough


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


def unsent(server, table):
    with writing(server) as connection:
        return connection.execute(select(schema.club.notices).filter_by(table_id=table.id)).all()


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

    def test_each_answer_of_the_service_is_heeded(self, server, service):
        seated = {status: player(server) for status in (201, 404, 410, 429, 307)}
        mailboxes = {status: service.subscribe(own, status) for status, own in seated.items()}
        tables = [table_of(own, player(server)) for own in seated.values()]
        eventually(lambda: len(mailboxes[429].messages) == 2)
        assert [len(own.messages) for own in mailboxes.values()] == [1, 1, 1, 2, 1]
        kept = [own.get("/me/account")["devices"][0]["gets_notices"] for own in seated.values()]
        assert kept == [True, False, False, True, True]
        assert not any(unsent(server, table) for table in tables)
        assert "/elsewhere" not in service.visits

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
            eventually(lambda: [own for own in unsent(server, table) if own.attempts])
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
