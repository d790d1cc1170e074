"""`regalia arena` and `regalia rate`."""

import secrets
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from regalia import registry
from regalia.arena.entrant import read_entrant, with_names
from regalia.arena.gauntlet import Gauntlet, find_protocol
from regalia.arena.match import MAX_GAMES, Match
from regalia.arena.round_robin import MAX_BOTS, RoundRobin
from regalia.bots.levels import is_master
from regalia.cli import common, matches, showing
from regalia.cli.stopping import reporting


def _league_option(text: str, **limits: Any) -> Any:
    return typer.Option(help=text, rich_help_panel="Round robin", **limits)


def arena(
    game_name: common.GameName,
    bots: Annotated[
        list[str],
        typer.Argument(help="One a seat: master, master:seconds=0.1, py:FILE:CLASS or cmd:COMMAND"),
    ],
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, help="In a round robin, for each pair.")
    ] = 100,
    seed: Annotated[int | None, typer.Option(help="Fixes the deals. Default: random.")] = None,
    nodes: Annotated[int | None, typer.Option(help="Simulations a move.")] = None,
    seconds: Annotated[float | None, typer.Option(help="Time a move.")] = None,
    option: common.GameOptions = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    records: matches.Records = None,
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
    name: Annotated[
        list[str] | None,
        typer.Option(
            help="What to call a bot. Repeat it, in the bots' order.", rich_help_panel=showing.PANEL
        ),
    ] = None,
    plot: showing.Plot = None,
    csv: showing.Csv = None,
    latex: showing.Latex = None,
) -> None:
    """Play bots against each other, with seats rotated on paired deals."""
    # These load NumPy, which other commands should not wait for.
    from regalia.arena.journal import open_journal
    from regalia.arena.reports.making import Setting, match_report, round_robin_report
    from regalia.cli import fixtures

    game = registry.find(game_name).name
    entrants = with_names([read_entrant(bot, nodes, seconds) for bot in bots], name or [])
    seats = (2 if round_robin else len(bots)) if players is None else players
    options = common.read_options(game, seats, option)
    drawn_seed = secrets.randbelow(10**9) if seed is None else seed
    output, checksums = showing.Output(as_json, plot, csv, latex), matches.Checksums(game, entrants)
    if not round_robin:
        for flag, value in {"neighbours": neighbours, "anchor": anchor, "folder": folder}.items():
            if value is not None:
                raise typer.BadParameter(f"--{flag} needs --round-robin")
        if seats != len(bots):
            raise typer.BadParameter("give one bot for each seat, or --round-robin")
        match = Match(game, entrants, options, games, drawn_seed, records is not None)
        matches.prepare_records(records, match)
        with closing(common.open_pool(workers, cluster)) as pool:
            outcomes = matches.run(match, pool, records, stronger_by)
            with reporting:
                setting = Setting(nodes, seconds, checksums.unchanged())
                output.show(match_report(match, setting, outcomes, stronger_by))
        return

    if stronger_by:
        raise typer.BadParameter("--stronger-by tests one bot, and cannot go with --round-robin")
    labels = {bot.shown_name: bot.label for bot in entrants} | {bot: bot for bot in bots}
    if anchor is not None and anchor not in labels:
        raise typer.BadParameter("the anchor must be one of the bots, as typed or by its name")
    league = RoundRobin(
        game, entrants, seats, options, games, drawn_seed, neighbours or MAX_BOTS, bool(records)
    )
    matches.prepare_records(records, None)
    with ExitStack() as stack:
        journal = None
        if folder:
            terms = {"game": game, "players": seats, "options": options, "seed": seed}
            budget = {"nodes": nodes, "seconds": seconds}
            journal = stack.enter_context(open_journal(folder, terms | budget, entrants))
            league = replace(league, seed=journal.terms["seed"])
        pool = stack.enter_context(closing(common.open_pool(workers, cluster)))
        played = fixtures.run(league, pool, journal, records)
        with reporting:
            setting = Setting(nodes, seconds, checksums.unchanged())
            output.show(round_robin_report(league, setting, played, anchor and labels[anchor]))


def rate(
    game_name: common.GameName,
    bot: Annotated[
        str, typer.Argument(help="As in the arena: master:evaluator=my.onnx,nodes=200…")
    ],
    protocol: Annotated[int | None, typer.Option(help="Its version. Default: the newest.")] = None,
    seconds: Annotated[float | None, typer.Option(help="The rated bot's time a move.")] = None,
    workers: common.Workers = None,
    cluster: common.Cluster = None,
    records: matches.Records = None,
    folder: Annotated[Path | None, typer.Option(help="Keep the results here, and resume.")] = None,
    as_json: common.AsJson = False,
    name: Annotated[
        str, typer.Option(help="What to call the bot.", rich_help_panel=showing.PANEL)
    ] = "",
    plot: showing.Plot = None,
    csv: showing.Csv = None,
    latex: showing.Latex = None,
) -> None:
    """Rate a bot on our ladder, by a fixed protocol of opponents, seeds and games."""
    from regalia.arena.journal import open_journal
    from regalia.arena.reports.making import Setting, rating_report
    from regalia.cli import fixtures

    game = registry.find(game_name).name
    terms = find_protocol(game, protocol)
    searches_by_clock = seconds is None and is_master(game, read_entrant(bot).name)
    nodes = terms.nodes if searches_by_clock else None
    (entrant,) = with_names([read_entrant(bot, nodes, seconds)], [name])
    gauntlet = Gauntlet(game, entrant, terms, records is not None)
    output = showing.Output(as_json, plot, csv, latex)
    checksums = matches.Checksums(game, gauntlet.entrants)
    matches.prepare_records(records, None)
    with ExitStack() as stack:
        journal = None
        if folder:
            kept = {"game": game, "protocol": terms.version, "seconds": seconds}
            journal = stack.enter_context(open_journal(folder, kept, gauntlet.entrants))
        pool = stack.enter_context(closing(common.open_pool(workers, cluster)))
        played = fixtures.run(gauntlet, pool, journal, records)
        with reporting:
            setting = Setting(nodes, seconds, checksums.unchanged())
            output.show(rating_report(gauntlet, setting, played))


COMMANDS = (arena, rate)
