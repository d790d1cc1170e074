"""What a host relies on: limits, expiry, metrics, and a clean stop."""

import random
import sys
from contextlib import closing

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import update

from regalia.host.table.clock import DAY
from regalia.server.http.rate_limits import address_of
from regalia.server.store import schema
from regalia.server.store.club import expiry
from regalia.server.store.database import Database
from tests.splendor.tables import position
from tests.support.club import Tournament, admin, finished, player, table_of
from tests.support.crashes import crash_repeatedly
from tests.support.server import Server, eventually, free_port
from tests.support.stored import plant, writing
from tests.support.thorough import postgresql_when_thorough


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits, port = {"guesses_per_hour": 3, "megabytes_per_day": 1}, free_port()
    flags = ["--club-code=open sesame", f"--metrics={port}"]
    with Server(tmp_path_factory.mktemp("strict") / "regalia.db", *flags, limits=limits) as server:
        server.post("/club", code="Open-Sesame")
        server.metrics_port = port
        yield server


def come_from(server, address):
    """As a proxy on loopback would tell it."""
    server.http.headers["X-Forwarded-For"] = address


@pytest.mark.parametrize("kind", ["club", "link", "recovery", "invite", "tournament", "transfer"])
def test_guessing_is_cut_off_for_the_right_code_too_and_for_that_address_only(strict, kind):
    come_from(strict, "192.0.2.1")
    own = player(strict)
    table, cup = table_of(own, seats=["human"] * 2), Tournament([own], rounds=1)
    path, field, right = {
        "club": ("/club", "code", "opensesame"),
        "link": ("/guests/link", "code", own.post("/me/links")["code"]),
        "recovery": ("/guests/recover", "code", own.post("/me/recovery")["code"]),
        "invite": (f"{table.path}/join", "invite", table.invite),
        "tournament": (f"{cup.path}/join", "invite", cup.invite),
        "transfer": (f"{table.path}/claim", "code", table.do("transfer", 0)["code"]),
    }[kind]
    guesser, network = player(strict), f"2001:db8:{len(kind)}:{ord(kind[0])}"
    statuses = []
    for number, code in enumerate(["a", "b", "c", "d", right]):
        come_from(strict, f"{network}::{number + 1}")
        statuses.append(guesser.refusal("POST", path, **{field: code})[0])
    assert statuses == [403, 403, 403, 429, 429]
    come_from(strict, "192.0.2.1")
    guesser.post(path, **{field: right})


def test_an_ipv4_client_of_a_dual_socket_keeps_its_own_address():
    assert address_of({"client": ("::ffff:192.0.2.7", 1)}) == "192.0.2.7"


def test_one_address_stores_only_its_share_and_can_still_play(strict):
    come_from(strict, "192.0.2.2")
    table, terms = strict.table(), {"game": "splendor", "seats": ["human", "human"]}
    codes = [strict.refusal("POST", "/tables", **terms)[1] for _ in range(70)]
    assert (codes[0], codes[-1]) == (None, "too-much-stored")
    eventually(lambda: table.refusal("chat", 0, text="x" * 500)[1] == "too-much-stored")
    table.play()
    come_from(strict, "192.0.2.3")
    strict.table()


def test_metrics_are_on_their_own_port_only(strict):
    come_from(strict, "192.0.2.4")

    def read():
        text = httpx.get(f"http://127.0.0.1:{strict.metrics_port}/metrics", trust_env=False).text
        return text, {
            sample.name: sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    table, (_, before) = strict.table(), read()
    with table.socket(0, additional_headers={"Regalia-Club": "opensesame"}) as own:
        own.next("state")
        table.play()
        text, after = read()
    assert after["regalia_changes_total"] - before["regalia_changes_total"] == 1
    assert after["regalia_sockets"] == 1
    assert 'route="/api/tables/{table_id}/moves",status="200"' in text
    assert table.id not in text
    assert strict.http.get("/metrics").status_code == 404


@pytest.mark.parametrize(
    ("new_database", "limit"),
    [("sqlite", {"free_megabytes": 10**9}), ("postgresql", {"database_megabytes": 1})],
    indirect=["new_database"],
    scope="session",
)
def test_short_of_space_it_takes_moves_and_nothing_new(new_database, limit):
    with Server(new_database(), limits=limit) as server:
        table = plant(server, position())
        assert server.refusal("POST", "/guests") == (503, "storage-full")
        assert table.play()["to_move"] == 1


def test_the_size_of_the_data_is_measured(server):
    with closing(Database(server.database)) as database, database.writing() as connection:
        before, _ = expiry.megabytes(database, connection)
        filling = {"name": "filling", "value": random.Random(1).randbytes(10**6).hex()}
        connection.execute(schema.club.server_keys.insert(), filling)
        assert expiry.megabytes(database, connection)[0] > before + 1
        connection.rollback()


def let_days_pass(server, days):
    with writing(server) as connection:
        for column in (
            schema.play.entries.c.at,
            schema.play.unfinished.c.created_at,
            schema.club.guests.c.seen_at,
            schema.study.uploads.c.created_at,
        ):
            connection.execute(update(column.table).values({column: column - days * DAY}))


def test_nothing_expires_but_by_the_hosts_policy(new_database):
    with Server(new_database()) as server:
        dana, omid, unused, safe = (player(server) for _ in range(4))
        safe.post("/me/recovery")
        over, abandoned = finished(dana, omid), table_of(dana, omid)
        upload = server.post("/studies", record=server.call("GET", f"{over.path}/record").text)
        let_days_pass(server, 40)
        fresh, newcomer = table_of(dana, omid), player(server)
        assert server.get("/games")["expiry"] == dict.fromkeys(["tables", "guests", "uploads"])
        server.flags += [f"--expire={name}=30" for name in ("tables", "guests", "uploads")]
        server.restart()
        eventually(lambda: server.call("GET", f"/studies/{upload['id']}/record").status_code == 404)
        statuses = [own.state()["status"] for own in (over, abandoned, fresh)]
        assert statuses == ["over", "closed", "playing"]
        known = [own.refusal("GET", "/me")[0] for own in (dana, unused, safe, newcomer)]
        assert known == [200, 401, 200, 200]
        let_days_pass(server, 31)
        server.restart()
        eventually(lambda: server.call("GET", abandoned.path).status_code == 404)
        assert over.state()["status"] == "over"


@postgresql_when_thorough
def test_expiry_spares_a_players_work_and_what_an_open_report_needs(new_database):
    with Server(new_database()) as server:
        student, learner, blocker, reporter, reported, unused = (player(server) for _ in range(6))
        student.post("/boards", tree=server.post("/boards/start", game="splendor"))
        blocker.do("PUT", f"/me/blocks/{student.id}")
        with writing(server) as connection:
            reviewed = schema.study.reviewed_games
            row = {own.name: own.type.python_type() for own in reviewed.columns}
            connection.execute(reviewed.insert(), row | {"player": learner.id})
        named, other, boss = server.table(), server.table(), admin(server)
        named.do("chat", 0, text="rude")
        reporter.post("/me/reports", player=reported.id, table=named.id, text="Look")
        for table in (named, other):
            boss.act("close", table.id)
        let_days_pass(server, 40)
        server.flags += ["--expire=tables=30", "--expire=guests=30"]
        server.restart()
        # Tables are expired before guests. Asking as a guest would count as a visit.
        eventually(lambda: server.call("GET", f"/players/{unused.id}").status_code == 404)
        kept = (student, learner, blocker, reporter, reported)
        assert [own.refusal("GET", "/me")[0] for own in kept] == [200] * len(kept)
        assert [server.call("GET", own.path).status_code for own in (named, other)] == [200, 404]
        assert "rude" in str(boss.get("/admin/reports"))


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGTERM")
def test_sigterm_in_busy_games_loses_nothing_and_fails_nothing(new_database):
    with Server(new_database()) as server:
        bots = server.table(["greedy", "greedy"], options={"target": 99})

        def stop():
            server.process.terminate()
            assert server.process.wait(20) == 0

        confirmed, lost = crash_repeatedly(server, games=10, kills=1, kill=stop)
        assert (confirmed > 0, lost) == (True, 0)
        assert "table-substitute" not in str(bots.state(since=0)["events"])
        assert "ERROR" not in server.output
