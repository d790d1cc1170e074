"""Runs the arena's commands in this process."""

import json

from typer.testing import CliRunner

from regalia.cli import app


def run(*arguments):
    workers = () if arguments[0] == "report" else ("--workers", 1)
    return CliRunner().invoke(app, list(map(str, (*arguments, *workers))), catch_exceptions=False)


def saved(path, *arguments):
    path.write_text(run(*arguments, "--json").stdout)
    return json.loads(path.read_text())
