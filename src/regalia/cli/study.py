"""`regalia analyse`, and the commands that make the puzzles and the strategy page."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import track
from rich.table import Table

import regalia
from regalia import registry
from regalia.cli import common
from regalia.cli.replay import read_file
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted

_COSTLIEST = 10
_MOST_GAMES_A_PUZZLE = 100


def analyse(
    file: Annotated[Path, typer.Argument(help="A record, or - for standard input.")],
    as_json: common.AsJson = False,
) -> None:
    """Review a game: its costliest moves, and its luck apart from its skill."""
    from regalia.analysis.review import review, totals
    from regalia.analysis.schemas import ReviewEntry
    from regalia.analysis.timeline import decisions

    game = regalia.from_record(read_file(file), chance="manual")
    shown = {"console": common.errors, "transient": True, "disable": not common.errors.is_terminal}
    entries: list[ReviewEntry] = []
    with until_stopped():
        entries.extend(track(review(game), "Reviewing", len(decisions(game)), **shown))  # type: ignore[arg-type]
    if not entries:
        return
    seats = totals(entries, game.players)
    if as_json:
        common.print_json({"start": entries[0], "moves": entries[1:], "seats": seats})
        return
    names = [common.as_text(name or f"Seat {at}") for at, name in enumerate(game.names)]
    table = Table("Seat", "Chances", "Deals gave", "Choices lost", "Mistakes")
    for seat, total in enumerate(seats):
        graph = common.sparkline([entry["chances"][seat] for entry in entries], 30)
        table.add_row(
            names[seat],
            graph,
            f"{total['luck']:+.0%}",
            f"{total['loss']:.0%}",
            str(total["mistakes"]),
        )
    common.console.print(table)
    costly = sorted((own for own in entries[1:] if own["loss"]), key=lambda own: -own["loss"])
    for own in costly[:_COSTLIEST]:
        common.console.print(
            f"Move {own['frame']}, {names[own['seat']]}: {own['move']} lost {own['loss']:.0%}. "
            f"Better was [bold]{own['best']}[/]. {own['reason']['text']}"
        )


def puzzles(
    game_name: common.GameName,
    out: Annotated[Path, typer.Argument(help="Gets a JSON line for each puzzle.")],
    count: Annotated[int, typer.Option(min=1, max=10**5)] = 120,
    seed: Annotated[int, typer.Option(min=0, help="The first game's.")] = 1,
    workers: common.Workers = None,
) -> None:
    """Mine self-play for positions in which one move wins by force."""
    from regalia.analysis.puzzles import mine
    from regalia.analysis.schemas import Puzzle
    from regalia.bots.games import toolkit_for

    name = registry.find(game_name).name
    if not toolkit_for(name).has_proofs:
        raise typer.BadParameter(f"{name} has too many secrets for proved puzzles")
    found: list[Puzzle] = []
    tasks = ((name, seed + number) for number in range(count * _MOST_GAMES_A_PUZZLE))
    with closing(common.open_pool(workers, None)) as pool, until_stopped():
        for _, puzzle in pool.map(mine, tasks):
            found += [puzzle] if puzzle else []
            if len(found) == count:
                break
    lines = [json.dumps(own, separators=(",", ":")) for own in sorted(found, key=lambda p: p["id"])]
    if lines:
        common.save_text(out, "".join(f"{line}\n" for line in lines))
    print(f"Saved {counted(len(found), 'puzzle')}.")


def survey(
    game_name: common.GameName,
    games: Annotated[int, typer.Option(min=8, max=10**7, help="At each table size.")] = 512,
    seed: int = 1,
    workers: common.Workers = None,
) -> None:
    """Print the strategy page's figures as JSON, from self-play at each table size."""
    from regalia.training.games import SURVEYS

    definition = registry.find(game_name)
    sizes = range(definition.min_players, definition.max_players + 1)
    work = SURVEYS[definition.name]
    figures: dict[int, Any] = {}
    with closing(common.open_pool(workers, None)) as pool, until_stopped():
        figures.update(pool.map(work, [(size, games, seed + size) for size in sizes]))
    command = f"regalia survey {definition.name} --games {games} --seed {seed}"
    by_size = {size: figures[index] for index, size in enumerate(sizes) if index in figures}
    print(json.dumps({"command": command, "games": games, "players": by_size}))


COMMANDS = (analyse, puzzles, survey)
