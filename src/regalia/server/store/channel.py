"""News between the processes that share a PostgreSQL database."""

import asyncio
from collections.abc import Callable

import orjson
from sqlalchemy import func, select

from regalia.core.rules import Json
from regalia.server.store.database import Database
from regalia.server.store.journal import CHANNEL, to_json


async def listen(
    database: Database, on_news: Callable[[Json], None], on_connect: Callable[[], None]
) -> None:
    """Runs for ever. News is lost while the link is down, so `on_connect` must catch up."""
    import psycopg

    address = database.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            connection = await psycopg.AsyncConnection.connect(
                address,
                autocommit=True,
                connect_timeout=3,
                keepalives_idle=5,
                keepalives_interval=1,
            )
            async with connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                on_connect()
                async for notice in connection.notifies():
                    on_news(orjson.loads(notice.payload))
        except psycopg.Error:
            await asyncio.sleep(0.5)


async def announce(database: Database, news: Json) -> None:
    query = select(func.pg_notify(CHANNEL, to_json(news)))
    await database.write(lambda connection: connection.execute(query).close())
