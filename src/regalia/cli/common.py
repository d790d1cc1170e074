"""What the commands share."""

import json
import unicodedata
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.markup import escape

from regalia import registry
from regalia.arena.entrant import read_settings
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.rng import Rng
from regalia.core.text import key_name
from regalia.parallel.pool import LocalPool, Pool, usable_cores

GameName = Annotated[str, typer.Argument(help=" or ".join(registry.NAMES), metavar="GAME")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", help="A game's option, as NAME=VALUE. Repeatable."),
]
Workers = Annotated[int | None, typer.Option(min=1, max=256, help="Default: all cores.")]
Cluster = Annotated[str | None, typer.Option(help="A Ray cluster's address, to play games on.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

console = Console(highlight=False, emoji=False)
errors = Console(stderr=True, highlight=False, emoji=False, soft_wrap=True)


def as_text(text: str) -> str:
    """A user's text, made safe to print: it cannot act as Rich markup or a terminal code."""
    shown = (c if c == "\u200c" or unicodedata.category(c)[0] != "C" else " " for c in text)
    return escape("".join(shown))


def fail(message: str) -> int:
    errors.print(f"[bold red]error:[/] {as_text(message)}")
    return 2


def sparkline(shares: list[float], width: int) -> str:
    """Draws numbers from 0 to 1 as bars, and skips some if there are more than `width`."""
    count = min(width, len(shares))
    kept = [shares[(place + 1) * len(shares) // count - 1] for place in range(count)]
    return "".join("▁▂▃▄▅▆▇█"[round(7 * share)] for share in kept)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def read_options(game: str, players: int, pairs: list[str] | None) -> dict[str, Any]:
    """Reads NAME=VALUE pairs, checks them against the game, and returns them unresolved."""
    given = {key_name(name): value for name, value in read_settings(pairs or []).items()}
    definition = registry.find(game)
    definition.resolve_options(definition.read_players(players), given, Rng(0))
    return given


def open_pool(workers: int | None, cluster: str | None, niceness: int = 0) -> Pool:
    if cluster is None:
        return LocalPool(workers or usable_cores(), niceness)
    from regalia.parallel.cluster import RayPool

    return RayPool(cluster)


def read_seat(seat: int | None, game: Game) -> int | None:
    return None if seat is None else Field(seat, "seat", BadOption).number(0, game.players - 1)


def print_events(game: Game, events: list[dict[str, Any]], names: list[str]) -> None:
    definition = registry.find(game.name)
    for event in events:
        if line := definition.tell(event, names):
            console.print(line, soft_wrap=True)


def print_table(game: Game, seat: int | None, names: list[str]) -> None:
    console.print()
    console.print(registry.find(game.name).draw(game.view(seat), names), soft_wrap=True)
    console.print()


def print_result(game: Game, names: list[str]) -> None:
    result = game.result or {"scores": game.scores, "winners": [], "forfeits": []}
    scores = ", ".join(
        f"{name} {score}" for name, score in zip(names, result["scores"], strict=True)
    )
    winners = " and ".join(names[seat] for seat in result["winners"])
    console.print(f"[bold]Won by {winners}.[/] {scores}" if winners else f"Unfinished. {scores}")
    for name, forfeit in zip(names, result["forfeits"], strict=False):
        if forfeit:
            console.print(f"{name} forfeited: {forfeit}.")


def save_text(path: Path, text: str) -> None:
    """Replaces the file in one step, so that a crash never leaves half of it."""
    draft = path.with_name(path.name + ".part")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
