"""PostgreSQL's addresses, encodings and poolers: each works, or is refused with the reason."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import make_url

from regalia import BadOption
from regalia.server.http.app import make_app
from regalia.server.settings import Settings
from regalia.server.store import channel, copies
from regalia.server.store.database import Database
from tests.support import programs
from tests.support.server import free_port
from tests.support.stored import OLD_DATABASE, rows_of


def follow(database, story):
    """Runs `story` beside a listener, with a queue of its news and of its calls to catch up."""

    async def run():
        heard = asyncio.Queue()
        listening = channel.listen(database, heard.put_nowait, lambda: heard.put_nowait("catch up"))
        task = asyncio.create_task(listening)
        try:
            await asyncio.wait_for(story(heard), 30)
        finally:
            task.cancel()

    # In a thread, since Playwright may be running an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


def assert_news_arrives(address):
    async def story(heard):
        assert await heard.get() == "catch up"
        with database.writing() as connection:
            connection.exec_driver_sql("NOTIFY regalia, 'from a stranger'")
            channel.notify(connection, news := {"from": "other", "changed": ["table"]})
        assert await heard.get() == news

    with closing(Database(address)) as database:
        channel.require_news(database)
        follow(database, story)


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://regalia:open%20sesame@127.0.0.1:{port}/{name}",
        "postgresql://regalia@127.0.0.1:{port}/{name}?options=-c%20search_path%3Dpublic",
        "postgresql://regalia@/{name}?host=127.0.0.1:{unused}&host=127.0.0.1:{port}",
        "postgres://regalia@127.0.0.1:{port}/{name}?connect_timeout=20",
    ],
)
def test_news_arrives_by_any_address_that_sqlalchemy_reads(postgres, address):
    url = make_url(postgres.new_database())
    assert_news_arrives(address.format(port=url.port, name=url.database, unused=free_port()))


def test_no_message_shows_a_password():
    shown = str(Database("postgresql://regalia:sesame@127.0.0.1/club?password=sesame"))
    assert ("club" in shown, "sesame" in shown) == (True, False)


def test_news_that_stops_is_logged_and_caught_up_on(postgres, monkeypatch, caplog):
    async def story(heard):
        assert await heard.get() == "catch up"
        monkeypatch.setattr(channel, "notify", lambda *_: None)
        assert await heard.get() == "catch up"

    monkeypatch.setattr(channel, "_PROOF_SECONDS", 0)
    monkeypatch.setattr(channel, "_ECHO_SECONDS", 0.2)
    with closing(Database(postgres.new_database())) as database:
        follow(database, story)
    assert "LISTEN hears nothing" in caplog.text


def test_a_server_refuses_a_pooler_that_loses_news(postgres, monkeypatch):
    if not (program := programs.pgbouncer()):
        pytest.skip("PgBouncer is not installed")
    address = postgres.new_database()
    with postgres.pooled(program, address, "session") as pooled:
        assert_news_arrives(pooled)
    monkeypatch.setattr(channel, "_ECHO_SECONDS", 0.5)
    with (
        postgres.pooled(program, address, "transaction") as pooled,
        pytest.raises(BadOption, match="PgBouncer in transaction mode"),
    ):
        make_app(Settings(pooled))
    assert rows_of(address) == {}


def test_sql_ascii_holds_every_name_and_latin1_is_refused(postgres, tmp_path):
    unchecked, latin = postgres.new_database("SQL_ASCII"), postgres.new_database("LATIN1")
    with closing(Database(str(shutil.copyfile(OLD_DATABASE, tmp_path / "old.db")))) as sample:
        copies.back_up(sample, unchecked)
        with pytest.raises(BadOption, match="is in LATIN1"):
            copies.back_up(sample, latin)
    make_app(Settings(unchecked))
    assert "امید" in str(rows_of(unchecked)["guests"])
    with pytest.raises(BadOption, match="is in LATIN1"):
        make_app(Settings(latin))
