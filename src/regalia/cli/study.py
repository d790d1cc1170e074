"""`regalia analyse`, and the commands that make puzzles, solo challenges and the strategy guide."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from regalia import registry
from regalia.analysis.api import read_budget
from regalia.analysis.result import Analysis
from regalia.cli import common
from regalia.cli.replay import read_file
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted
from regalia.core.errors import BadRecord
from regalia.core.text import MAX_RECORD_SIZE, read_document

_MOST_GAMES_A_PUZZLE = 100


def analyse(
    file: Annotated[Path, typer.Argument(help="A record or a position, or - for standard input.")],
    as_json: common.AsJson = False,
    move: Annotated[
        int | None, typer.Option(help="Analyse a record's position after this many moves.")
    ] = None,
    nodes: Annotated[int | None, typer.Option(help="Simulations for a position.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Time for a position.")] = None,
    seed: Annotated[int | None, typer.Option(help="With --nodes, makes it repeatable.")] = None,
    seat: Annotated[int | None, typer.Option(help="Review only what this seat could see.")] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="Review by search alone, playing no move out.")
    ] = False,
) -> None:
    """Rate every move of a position, or review a game: its mistakes, and its luck."""
    from regalia.analysis.position import analyse_position
    from regalia.analysis.study_file import is_position, open_game
    from regalia.analysis.timeline import game_at
    from regalia.cli.review import print_review

    source = read_file(file)
    game = open_game(source)
    names = [common.as_text(name or f"Seat {at}") for at, name in enumerate(game.names)]
    if move is None and not is_position(read_document(source, MAX_RECORD_SIZE, BadRecord)):
        if (nodes, seconds, seed) != (None, None, None):
            raise typer.BadParameter("--nodes, --seconds and --seed need a position, or --move")
        print_review(game, common.read_seat(seat, game), names, as_json, quick)
        return
    if seat is not None:
        raise typer.BadParameter("--seat is for a review; a position is seen by the seat to move")
    if quick:
        raise typer.BadParameter("--quick is for a review; a position takes --nodes or --seconds")
    game = game if move is None else game_at(game, move)
    found = analyse_position(game, read_budget(nodes, seconds), seconds, seed, None, until_stopped)
    _print_analysis(found, names, as_json)


def _print_analysis(found: Analysis, names: list[str], as_json: bool) -> None:
    if as_json:
        common.print_json(asdict(found))
        return
    shares = ", ".join(
        f"{name} {chance:.0%}" for name, chance in zip(names, found.chances, strict=True)
    )
    mover = "The game is over" if found.to_move is None else f"{names[found.to_move]} is to move"
    common.console.print(f"{mover}. Chances: {shares}")
    table = Table("Move", "Chance", "Visits", "Prior", "Then")
    for choice in found.moves:
        chance = f"proven {choice.proven}" if choice.proven else f"{choice.chance:.1%}"
        table.add_row(
            choice.move,
            chance,
            str(choice.visits),
            f"{choice.prior:.0%}",
            ", ".join(choice.line[1:]),
        )
    if found.moves:
        common.console.print(table)


def puzzles(
    game_name: common.GameName,
    out: Annotated[Path, typer.Argument(help="Gets a JSON line for each puzzle.")],
    count: Annotated[int, typer.Option(min=1, max=10**5)] = 120,
    seed: Annotated[int, typer.Option(min=0, help="The first game's.")] = 1,
    best_moves: Annotated[
        bool, typer.Option("--best-moves", help="Find a far best move in mid-game instead.")
    ] = False,
    workers: common.Workers = None,
) -> None:
    """Mine self-play for positions in which one move wins by force."""
    from regalia.analysis.mining import mine
    from regalia.analysis.prospecting import prospect
    from regalia.analysis.schemas import Puzzle

    name = registry.find(game_name).name
    found: list[Puzzle] = []
    tasks = ((name, seed + number) for number in range(count * _MOST_GAMES_A_PUZZLE))
    with closing(common.open_pool(workers, None)) as pool, until_stopped():
        for _, puzzle in pool.map(prospect if best_moves else mine, tasks):
            found += [puzzle] if puzzle else []
            if len(found) == count:
                break
    if found:
        common.save_text(out, _as_lines(sorted(found, key=lambda puzzle: puzzle["id"])))
    print(f"Saved {counted(len(found), 'puzzle')}.")


def pars(
    game_name: common.GameName,
    out: Annotated[Path, typer.Argument(help="Gets a JSON line for each challenge.")],
    targets: Annotated[list[int], typer.Argument(min=1, help="Each challenge's points.")],
    width: Annotated[int, typer.Option(min=10, max=10**6, help="Of the beam search.")] = 600,
    workers: common.Workers = None,
) -> None:
    """Make solo challenges, and search for the par of each."""
    from regalia.analysis.solo import make_challenge

    name = registry.find(game_name).name
    tasks = [(name, number, target, width) for number, target in enumerate(targets, 1)]
    with closing(common.open_pool(workers, None)) as pool:
        made = dict(pool.map(make_challenge, tasks))
    common.save_text(out, _as_lines([made[index] for index in sorted(made)]))
    print(f"Saved {counted(len(made), 'challenge')}.")


def _as_lines(rows: Sequence[object]) -> str:
    return "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)


def survey(
    game_name: common.GameName,
    games: Annotated[
        int, typer.Option(min=8, max=10**7, help="For each habit and table size.")
    ] = 512,
    seed: int = 1,
    workers: common.Workers = None,
) -> None:
    """Measure the strategy guide's advice on paired deals, and print its figures as JSON."""
    from regalia.analysis.strategy.survey import measure_guide

    name = registry.find(game_name).name
    with closing(common.open_pool(workers, None)) as pool:
        print(json.dumps(measure_guide(name, games, seed, pool.map), separators=(",", ":")))


COMMANDS = (analyse, puzzles, pars, survey)
