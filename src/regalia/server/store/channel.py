"""News between the processes that share a PostgreSQL database."""

import asyncio
import threading
from collections.abc import Callable
from typing import NotRequired, TypedDict

import orjson
from sqlalchemy import Connection, func, select

from regalia.server.schemas.tables import Presence
from regalia.server.store.database import Database, log

_CHANNEL = "regalia"
_POLL_SECONDS = 0.5

# From one process: the tables that it changed, or by table who is connected to it.
News = TypedDict(
    "News",
    {"from": str, "changed": NotRequired[list[str]], "presence": NotRequired[dict[str, Presence]]},
)


async def listen(
    database: Database, on_news: Callable[[News], None], on_connect: Callable[[], None]
) -> None:
    """Runs until cancelled. News is lost while the link is down, so `on_connect` must catch up."""
    import psycopg

    address = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    loop, stopped = asyncio.get_running_loop(), threading.Event()

    def hand_over(callback: Callable[..., None], *arguments: News) -> None:
        if not stopped.is_set():
            loop.call_soon_threadsafe(callback, *arguments)

    def keep_listening() -> None:
        is_up = True
        while not stopped.is_set():
            try:
                timeouts = {"connect_timeout": 3, "keepalives_idle": 5, "keepalives_interval": 1}
                with psycopg.connect(address, autocommit=True, **timeouts) as connection:  # type: ignore[arg-type]
                    connection.execute(f"LISTEN {_CHANNEL}")
                    is_up = True
                    hand_over(on_connect)
                    while not stopped.is_set():
                        for notice in connection.notifies(timeout=_POLL_SECONDS):
                            hand_over(on_news, orjson.loads(notice.payload))
            except psycopg.Error as error:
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
    """The others hear it once the transaction commits."""
    connection.execute(select(func.pg_notify(_CHANNEL, orjson.dumps(news).decode()))).close()
