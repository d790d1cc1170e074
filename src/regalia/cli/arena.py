"""`regalia arena`."""

import secrets
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from regalia import registry
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match
from regalia.cli import common, matches


def _league_option(text: str, **limits: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Round robin", **limits)


def arena(
    game_name: common.GameName,
    bots: Annotated[
        list[str],
        typer.Argument(help="One a seat: master, master:seconds=0.1, py:FILE:CLASS or cmd:COMMAND"),
    ],
    games: Annotated[
        int, typer.Option(min=1, max=10**7, help="In a round robin, for each pair.")
    ] = 100,
    seed: Annotated[int | None, typer.Option(help="Fixes the deals. Default: random.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Simulations a move.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Time a move.")] = None,
    option: common.GameOptions = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    records: Annotated[Path | None, typer.Option(help="Save each game in this folder.")] = None,
    stronger_by: Annotated[
        float | None,
        typer.Option(
            min=1, max=1000, help="Stop once it is clear if the first bot is so many Elo up."
        ),
    ] = None,
    as_json: common.AsJson = False,
    round_robin: Annotated[
        bool,
        typer.Option(
            "--round-robin",
            help="Let every two bots meet, and rate them all.",
            rich_help_panel="Round robin",
        ),
    ] = False,
    players: Annotated[int | None, _league_option("Seats at a table. Default: 2.")] = None,
    neighbours: Annotated[
        int | None, _league_option("Pair only bots so many places apart, or fewer.", min=1)
    ] = None,
    anchor: Annotated[
        str | None, _league_option("The bot rated 0. Default: the average is 0.")
    ] = None,
    folder: Annotated[Path | None, _league_option("Keep the results here, and resume.")] = None,
    plot: Annotated[Path | None, _league_option("Draw them in a .png, .svg or .pdf.")] = None,
) -> None:
    """Play bots against each other, with seats rotated on paired deals."""
    game = registry.find(game_name).name
    entrants = [read_entrant(bot, nodes, seconds) for bot in bots]
    seats = (2 if round_robin else len(bots)) if players is None else players
    options = common.read_options(game, seats, option)
    drawn_seed = secrets.randbelow(10**9) if seed is None else seed
    if records:
        records.mkdir(parents=True, exist_ok=True)
    if not round_robin:
        extras = {"neighbours": neighbours, "anchor": anchor, "folder": folder, "plot": plot}
        for name, value in extras.items():
            if value is not None:
                raise typer.BadParameter(f"--{name} needs --round-robin")
        if seats != len(bots):
            raise typer.BadParameter("give one bot for each seat, or --round-robin")
        if records and any(records.glob(f"{game}-{drawn_seed}-*.txt")):
            raise typer.BadParameter(f"{records} already holds the records of this seed")
        match = Match(game, entrants, options, games, drawn_seed, records is not None)
        with closing(common.open_pool(workers, cluster)) as pool:
            outcomes, verdict = matches.run(match, pool, records, stronger_by)
        matches.report(match, outcomes, stronger_by, verdict, as_json)
        return

    # These load NumPy, which other commands should not wait for.
    from regalia.arena.journal import open_journal
    from regalia.arena.round_robin import MAX_BOTS, RoundRobin
    from regalia.cli import round_robin as leagues

    if stronger_by:
        raise typer.BadParameter("--stronger-by tests one bot, and cannot go with --round-robin")
    if anchor is not None and anchor not in bots:
        raise typer.BadParameter("the anchor must be one of the bots, written the same way")
    if plot:
        from regalia.arena.drawing import check_path

        check_path(plot)
    league = RoundRobin(
        game, entrants, seats, options, games, drawn_seed, neighbours or MAX_BOTS, bool(records)
    )
    with ExitStack() as stack:
        journal = None
        if folder:
            terms = {"game": game, "players": seats, "options": options, "seed": seed}
            budget = {"nodes": nodes, "seconds": seconds}
            journal = stack.enter_context(open_journal(folder, terms | budget, entrants))
            league = replace(league, seed=journal.terms["seed"])
        pool = stack.enter_context(closing(common.open_pool(workers, cluster)))
        tally = leagues.run(league, pool, journal, records)
    leagues.report(league, tally, anchor, plot, as_json)


COMMANDS = (arena,)
