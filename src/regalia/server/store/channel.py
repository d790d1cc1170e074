"""News between the processes that share a PostgreSQL database."""

import asyncio
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NotRequired, TypedDict, cast

import orjson
from sqlalchemy import Connection, exc, func, select

from regalia.host.schemas.tables import Presence
from regalia.server.store.database import Database, bad_database, log

_CHANNEL = "regalia"
_POLL_SECONDS = 0.5
# To check that it still hears, a listener sends itself an echo this often, and waits this long for
# it.
_PROOF_SECONDS = 15.0
_ECHO_SECONDS = 5.0
_SILENCE = (
    "LISTEN hears nothing, as happens behind a pooler such as PgBouncer in transaction mode; "
    "connect to PostgreSQL itself, or pool in session mode"
)

# From one process: the tables that it changed, the chats that it added to, a player whose name it
# changed, or by table who is connected to it.
News = TypedDict(
    "News",
    {
        "from": str,
        "changed": NotRequired[list[str]],
        "chats": NotRequired[list[str]],
        "renamed": NotRequired[str],
        "presence": NotRequired[dict[str, Presence]],
    },
)


class _NoNews(Exception):
    """The connection has failed, or LISTEN is taken but brings nothing."""


class _Listener:
    """One connection that listens, and hands all news but its own echo to `on_news`."""

    def __init__(self, connection: Connection, on_news: Callable[[News], None]) -> None:
        self._engine = connection.engine
        self._driver: Any = connection.connection.driver_connection
        self._on_news = on_news
        self._echo: News = {"from": secrets.token_hex(8)}
        connection.execution_options(isolation_level="AUTOCOMMIT")
        # A connection that listens must never return to the pool.
        connection.detach()
        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")

    def hear(self, seconds: float) -> bool:
        """Waits at most `seconds` for the next news, and says whether the echo was among it."""
        is_echoed = False
        for notice in list(self._driver.notifies(timeout=seconds, stop_after=1)):
            news = _read(notice.payload)
            if news == self._echo:
                is_echoed = True
            elif news:
                self._on_news(news)
        return is_echoed

    def prove(self) -> None:
        """Checks that news arrives, by sending an echo through another connection."""
        with self._engine.begin() as sender:
            notify(sender, self._echo)
        deadline = time.monotonic() + _ECHO_SECONDS
        while not self.hear(_POLL_SECONDS):
            if time.monotonic() > deadline:
                raise _NoNews(_SILENCE)


def _read(payload: str) -> News | None:
    """Parses a notification.

    Returns None if it is not ours, since any program may write to the channel.
    """
    with suppress(ValueError):
        news = orjson.loads(payload)
        if isinstance(news, dict) and "from" in news:
            return cast(News, news)
    return None


@contextmanager
def _listening(database: Database, on_news: Callable[[News], None]) -> Iterator[_Listener]:
    import psycopg

    try:
        # This connects through SQLAlchemy's engine, so that the URL is read as for any other
        # connection.
        with database.engine.connect() as connection:
            yield _Listener(connection, on_news)
    except (psycopg.Error, exc.DBAPIError, exc.TimeoutError) as error:
        raise _NoNews(getattr(error, "orig", error)) from None


def require_news(database: Database) -> None:
    """Refuses a database whose LISTEN is silent, where processes would show outdated tables."""
    try:
        with _listening(database, lambda _: None) as listener:
            listener.prove()
    except _NoNews as error:
        raise bad_database(f"no news arrives from {database}: {error}") from None


async def listen(
    database: Database, on_news: Callable[[News], None], catch_up: Callable[[], None]
) -> None:
    """Passes each piece of news to `on_news`, until cancelled.

    News is lost while the connection is down, so `catch_up` is called after each connection is
    made.
    """
    loop, stopped = asyncio.get_running_loop(), threading.Event()

    def hand_over(callback: Callable[..., None], *arguments: News) -> None:
        if not stopped.is_set():
            loop.call_soon_threadsafe(callback, *arguments)

    def keep_listening() -> None:
        is_up = True
        while not stopped.is_set():
            try:
                with _listening(database, partial(hand_over, on_news)) as listener:
                    hand_over(catch_up)
                    next_proof = 0.0
                    while not stopped.is_set():
                        if time.monotonic() >= next_proof:
                            listener.prove()
                            is_up, next_proof = True, time.monotonic() + _PROOF_SECONDS
                        listener.hear(_POLL_SECONDS)
            except _NoNews as error:
                if is_up:
                    log.error("news from the other processes is cut off: %s", error)
                is_up = False
                stopped.wait(_POLL_SECONDS)

    # A thread, since psycopg's async mode refuses the event loop that Windows uses by default.
    threading.Thread(target=keep_listening, daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stopped.set()


def notify(connection: Connection, news: News) -> None:
    """Sends news to the other processes. They get it once the transaction commits."""
    connection.execute(select(func.pg_notify(_CHANNEL, orjson.dumps(news).decode()))).close()
