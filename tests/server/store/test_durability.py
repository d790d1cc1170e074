"""Crashes, damage, old games, copies, and several processes."""

import os
import resource
import signal
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import update

import regalia
from regalia.server.store import schema
from regalia.server.store.database import Database
from tests.splendor.tables import position
from tests.support import programs, warm
from tests.support.crashes import crash_repeatedly
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually
from tests.support.stored import plant, writing
from tests.support.thorough import postgresql_when_thorough

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's process tools")


def timeless(state):
    return state | {"now": None, "clock": None}


def test_sqlite_is_told_to_flush_each_commit_past_the_drives_cache(tmp_path):
    with closing(Database(str(tmp_path / "regalia.db"))) as database, database.writing() as writer:
        names = ("synchronous", "fullfsync")
        assert [writer.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == [2, 1]


def test_no_confirmed_move_is_lost_to_kill_9(new_database):
    with Server(new_database()) as server:
        confirmed, lost = crash_repeatedly(server, games=20, kills=2)
    assert confirmed > 0
    assert lost == 0


@postgresql_when_thorough
def test_after_a_kill_links_clocks_and_chat_are_the_same_and_bots_carry_on(new_database):
    with Server(new_database(), bot_seconds=30) as server:
        invited, thinking = server.table(join=False), server.table(["random", "human"])
        timed = server.table(clock={"seconds": 600})
        timed.play()
        timed.do("chat", 0, text="hello")
        before = timed.state(1, since=0)
        server.kill()
        server.flags.append("--bot-seconds=0")
        server.start()
        with closing(Database(server.database)) as database, database.engine.connect() as reader:
            # Nobody asks for this table, so the server must find it by itself.
            moved = f"SELECT 1 FROM entries WHERE kind = 'move' AND table_id = '{thinking.id}'"
            eventually(lambda: reader.exec_driver_sql(moved).first())
        assert invited.join("Dana")
        after = timed.state(1, since=0)
        assert timeless(after) == timeless(before)
        spent = before["clock"]["remaining"][1] - after["clock"]["remaining"][1]
        assert spent == after["now"] - before["now"]
        assert server.get(f"{timed.path}/chat")["messages"][0]["text"] == "hello"


@postgresql_when_thorough
def test_a_kill_in_mid_draft_or_between_drawing_and_keeping_leaves_the_same_choices(new_database):
    with Server(new_database()) as server:
        drafting, drawing = (server.table(["human"] * 4, "citadels") for _ in range(2))
        drafting.play()
        for move in [None] * 4 + ["gather cards"]:
            drawing.play(move)
        choosers = [(table, table.state()["to_move"]) for table in (drafting, drawing)]
        before = [timeless(table.state(seat, since=0)) for table, seat in choosers]
        server.restart()
        assert [timeless(table.state(seat, since=0)) for table, seat in choosers] == before
        assert [state["legal_moves"][0].split()[0] for state in before] == ["pick", "keep"]


@pytest.mark.parametrize("damage", ["{", '{"first": 0, "record": "x", "moves": []}', "[]"])
def test_one_damaged_game_leaves_the_others_playing(server, damage):
    damaged, sound = plant(server, position()), plant(server, position())
    entry = (schema.play.entries.c.table_id == damaged.id) & (schema.play.entries.c.version == 2)
    with writing(server) as connection:
        connection.execute(update(schema.play.entries).where(entry).values(data=damage))
    assert damaged.refusal("resign", 0) == (410, "table-damaged")
    assert sound.play()["to_move"] == 1


def test_a_game_left_for_90_days_still_plays(server):
    table = plant(server, position(), ["human", "easy"], age_ms=90 * 86_400_000)
    table.play()
    assert table.await_turn(0)["view"]["round"] == 2


def test_the_migrations_build_the_schema_that_the_code_uses(server):
    with writing(server) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@postgresql_when_thorough
def test_a_live_server_is_backed_up_and_exported(new_database, tmp_path):
    def run(*arguments):
        return warm.run(*arguments, f"--db={server.database}")

    with Server(new_database()) as server:
        running, ended = server.table(), server.table()
        state = running.play()
        ended.do("resign", 1)
        assert run("backup", tmp_path / "copy.db").stdout == "Copied 2 tables.\n"
        assert "already holds data" in run("backup", tmp_path / "copy.db").stderr
        assert run("export", tmp_path / "records").stdout == "Saved 1 record.\n"
    assert regalia.from_record((tmp_path / f"records/{ended.id}.txt").read_bytes()).names == [
        "P0",
        "P1",
    ]
    with Server(tmp_path / "copy.db") as restored:
        assert timeless(restored.get(running.path, running.tokens[0])) == timeless(state)


def refuses_then_recovers(table, fail, mend):
    move = {"version": table.state()["version"], "move": "take red red", "key": "k" * 16}
    with table.socket(1) as rival:
        rival.next("state")
        fail()
        assert table.refusal("moves", 0, **move) == (503, "storage-unavailable")
        assert table.server.call("GET", "/health").status_code == 503
        mend()
        eventually(lambda: table.send("moves", 0, **move).is_success)
        assert rival.next("state")["version"] == table.state()["version"] == move["version"] + 1


@needs_linux
def test_a_full_disk_refuses_the_move_and_recovers(tmp_path):
    with Server(tmp_path / "regalia.db") as server:

        def cap_files(size):
            resource.prlimit(
                server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY)
            )

        refuses_then_recovers(
            server.table(), lambda: cap_files(4096), lambda: cap_files(resource.RLIM_INFINITY)
        )


def test_a_lost_database_refuses_the_move_and_recovers(require):
    with (
        Postgres(require(programs.postgres(), "PostgreSQL")) as own,
        Server(own.new_database()) as server,
    ):
        refuses_then_recovers(server.table(), own.stop, own.start)


@needs_linux
def test_a_crashed_bot_worker_is_replaced_and_none_outlives_the_server(tmp_path):
    def workers():
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        children = [Path("/proc", pid) for path in lists for pid in path.read_text().split()]
        return [child for child in children if b"spawn_main" in (child / "cmdline").read_bytes()]

    with Server(tmp_path / "regalia.db") as server:
        table = server.table(["easy", "human"])
        table.await_turn(1)
        os.kill(int(workers()[0].name), signal.SIGKILL)
        table.play()
        assert table.await_turn(1)["view"]["round"] == 2
        replacement = workers()[0] / "cmdline"
    eventually(lambda: not replacement.exists() or not replacement.read_bytes())


def test_players_on_two_processes_share_a_table(postgres):
    database = postgres.new_database()
    with Server(database) as one, Server(database) as other:
        table = one.table(["human", "human", "easy"])
        with table.socket(0) as first, table.socket(1, server=other) as second:
            version = first.next("state")["version"]
            second.next("state")
            for client in (first, second):
                while client.next("presence")["online"] != [0, 1]:
                    pass
            first.send(type="move", version=version, move="take red red")
            assert second.next("state")["to_move"] == 1
            assert (
                other.call(
                    "POST",
                    f"{table.path}/moves",
                    table.tokens[0],
                    version=version,
                    move="take blue blue",
                ).status_code
                == 409
            )
            second.send(type="move", version=version + 1, move="take blue blue")
            other.post(f"{table.path}/chat", table.tokens[1], text="hello")
            while not first.next("chat")["messages"]:
                pass
        assert table.await_turn(0)["view"]["round"] == 2
