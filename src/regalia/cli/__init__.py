"""The `regalia` command."""

import io
import sys

import typer

from regalia.cli import admin, arena, bench, datasets, play, replay, results, serve, study, train
from regalia.cli.common import fail
from regalia.cli.stopping import STOPPED, stop_on_signals, was_cut_short
from regalia.core.errors import RegaliaError

app = typer.Typer(
    help="Splendor, Splendor Duel and Citadels: play, replay and measure.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_COMMANDS = (
    *serve.COMMANDS,
    *admin.COMMANDS,
    play.play,
    replay.replay,
    *study.COMMANDS,
    *arena.COMMANDS,
    *results.COMMANDS,
    *datasets.COMMANDS,
    *train.COMMANDS,
    bench.bench,
)
for command in _COMMANDS:
    app.command()(command)


def _write_utf_8() -> None:
    """Windows gives a file or a pipe a code page, which lacks the letters of many names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.startswith("cp"):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)


def main() -> None:
    _write_utf_8()
    stop_on_signals()
    try:
        app(prog_name="regalia")
    except SystemExit as ending:
        sys.exit(STOPPED if was_cut_short.is_set() else ending.code)
    except (RegaliaError, ImportError) as error:
        sys.exit(fail(str(error)))
    except OSError as error:
        sys.exit(fail(f"{error.filename}: {error.strerror}" if error.filename else str(error)))
