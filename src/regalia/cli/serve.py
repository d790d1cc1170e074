"""`regalia serve`, and the commands that read its database."""

import os
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regalia.arena.entrant import read_settings
from regalia.cli import common
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted
from regalia.host.tokens import read_code
from regalia.parallel.pool import usable_cores
from regalia.server.settings import (
    Settings,
    default_database,
    read_expiry,
    read_limits,
    read_metrics_address,
    read_public_url,
    read_push_host,
)

if TYPE_CHECKING:
    from regalia.server.store.database import Database

_SHORTEST_CODE = 8

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="REGALIA_DB",
        help="A SQLite file or a SQLAlchemy URL. Default: in your data folder.",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8421.")] = None,
    db: DatabaseUrl = None,
    browser: Annotated[bool, typer.Option(help="Open the page.")] = True,
    public_url: Annotated[str | None, typer.Option(help="The address behind a proxy.")] = None,
    limit: Annotated[list[str] | None, typer.Option(help="A limit, as NAME=VALUE.")] = None,
    bot_seconds: Annotated[
        float, typer.Option(min=0, max=30, help="Time for master to begin a turn; half for others.")
    ] = Settings.bot_seconds,
    club_code: Annotated[
        str | None,
        typer.Option(envvar="REGALIA_CLUB_CODE", help="Makes the server private, with this code."),
    ] = None,
    push_host: Annotated[
        list[str] | None, typer.Option(help="A push service to allow, beside the browsers' own.")
    ] = None,
    expire: Annotated[
        list[str] | None,
        typer.Option(help="tables, guests or uploads, as NAME=DAYS. Default: never."),
    ] = None,
    metrics: Annotated[
        str | None, typer.Option(help="Serve Prometheus metrics on this PORT or HOST:PORT.")
    ] = None,
    offline: Annotated[
        bool,
        typer.Option(
            envvar="REGALIA_OFFLINE", help="Give browsers the engine, if `make site` has built it."
        ),
    ] = True,
) -> None:
    """Serve the games to browsers."""
    from regalia.server.http.launch import launch
    from regalia.server.store.database import find_database

    settings = Settings(
        database=find_database(db or default_database()),
        public_url=public_url and read_public_url(public_url),
        limits=read_limits(read_settings(limit or [])),
        bot_seconds=bot_seconds,
        bot_workers=max(1, min(8, usable_cores() - 1)),
        club_code=None if club_code is None else _read_club_code(club_code),
        push_hosts=tuple(map(read_push_host, push_host or [])),
        expiry=read_expiry(read_settings(expire or [])),
        metrics_address=None if metrics is None else read_metrics_address(metrics),
        offers_engine=offline,
    )
    with suppress(KeyboardInterrupt):
        launch(settings, host, port, browser)


def _read_club_code(code: str) -> str:
    if len(read_code(code)) < _SHORTEST_CODE:
        raise typer.BadParameter(f"the club's code needs {_SHORTEST_CODE} letters or digits")
    return code


def existing_database(address: str | None, must_be_current: bool = False) -> "Database":
    from regalia.server.store.database import Database, find_database

    database = Database(find_database(address or default_database()))
    if not database.is_shared and not Path(str(database.url.database)).is_file():
        raise typer.BadParameter(f"there is no database at {database.url.database}")
    database.check(must_be_current)
    return database


def backup(
    target: Annotated[str, typer.Argument(help="A new SQLite file, or an empty database's URL.")],
    db: DatabaseUrl = None,
    keep: Annotated[
        int | None,
        typer.Option(min=1, help="Make TARGET a folder of dated copies, and keep so many."),
    ] = None,
) -> None:
    """Copy the server's database, even while it runs."""
    from regalia.server.store.copies import back_up, back_up_in_turn

    with closing(existing_database(db)) as source:
        if keep and "://" in target:
            raise typer.BadParameter("with --keep, the target is a folder")
        if keep:
            path, count = back_up_in_turn(source, Path(target).expanduser(), keep)
            print(f"Copied {counted(count, 'table')} to {path}.")
        else:
            print(f"Copied {counted(back_up(source, target), 'table')}.")


def restore(
    backup: Annotated[Path, typer.Argument(help="A file that `regalia backup` made.")],
    db: DatabaseUrl = None,
) -> None:
    """Put a backup in the place of a stopped server's database."""
    from regalia.server.store import copies
    from regalia.server.store.database import Database, find_database

    with closing(Database(find_database(db or default_database()))) as target:
        count, aside = copies.restore(backup, target)
    print(f"Restored {counted(count, 'table')}.")
    if aside:
        print(f"The database that was there is kept as {aside}.")


def export(
    folder: Annotated[Path, typer.Argument(help="Gets one record a game.")],
    db: DatabaseUrl = None,
    running: Annotated[
        bool, typer.Option("--running", help="Also running games, secrets and all.")
    ] = False,
) -> None:
    """Save the server's finished games as records."""
    from regalia.server.store.play.records import records

    # Records hold names, and those of running games hold secrets, so only the owner may read them.
    os.umask(0o077)
    saved, damaged = 0, []
    with closing(existing_database(db)) as source, until_stopped():
        folder.mkdir(parents=True, exist_ok=True)
        for table_id, record in records(source, running):
            if record is None:
                damaged.append(table_id)
            else:
                common.save_text(folder / f"{table_id}.txt", record)
                saved += 1
    print(f"Saved {counted(saved, 'record')}.")
    if damaged:
        raise typer.Exit(common.fail(f"these tables are damaged: {', '.join(damaged)}"))


COMMANDS = (serve, backup, restore, export)
