"""`regalia replay`."""

import sys
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer

from regalia.cli import common
from regalia.core.game import Game
from regalia.core.state import CHANCE
from regalia.core.text import MAX_RECORD_SIZE


def read_file(path: Path, characters: int = MAX_RECORD_SIZE) -> bytes:
    """A file's bytes. A huge file is read only far enough to show that it is too large."""
    most = 4 * characters + 5
    if str(path) == "-":
        return sys.stdin.buffer.read(most)
    with path.open("rb") as file:
        return file.read(most)


def replay(
    file: Annotated[Path, typer.Argument(help="A record or a position, or - for standard input.")],
    seat: Annotated[int | None, typer.Option(help="Show what this seat saw.")] = None,
    step: Annotated[bool, typer.Option("--step", help="Show the table after each move.")] = False,
    as_json: common.AsJson = False,
) -> None:
    """Check a record and show its game."""
    from regalia.analysis.study_file import open_game

    game = open_game(read_file(file))
    viewer = common.read_seat(seat, game)
    if as_json:
        result = game.result
        report = {
            "game": game.name,
            "players": game.players,
            "options": game.options,
            "names": game.names,
            "is_over": game.is_over,
            "scores": game.scores,
            "winners": result["winners"] if result and game.is_over else [],
            "result": result,
            "moves": game.history,
            "position": game.position(),
        }
        common.print_json(report)
        return
    names = [common.as_text(name or f"Seat {at}") for at, name in enumerate(game.names)]
    if step:
        _step_through(game, viewer, names)
    else:
        common.print_events(game, game.events(viewer), names)
        common.print_table(game, viewer, names)
    common.print_result(game, names)


def _step_through(game: Game, viewer: int | None, names: list[str]) -> None:
    told = {at: list(events) for at, events in groupby(game.events(viewer), lambda e: e["step"])}
    shown = game.rewound()
    for at, move in enumerate(game.history):
        shown.play(move)
        common.print_events(shown, told.get(at, []), names)
        if shown.to_move != CHANCE:
            common.print_table(shown, viewer, names)
            if sys.stdin.isatty() and not shown.is_over:
                common.console.input("[dim]Enter for the next move[/] ")
