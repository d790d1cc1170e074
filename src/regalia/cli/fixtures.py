"""Plays the games of a round robin or a rating, one to a task, and keeps each as it ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from regalia.arena.gauntlet import Gauntlet
from regalia.arena.journal import Journal
from regalia.arena.match import Fixture, Outcome, play_fixture
from regalia.arena.round_robin import RoundRobin
from regalia.cli.matches import record_path, save_record
from regalia.cli.progress import progress_bar
from regalia.cli.stopping import until_stopped
from regalia.core.errors import BadOption
from regalia.parallel.pool import Pool


def run(
    plan: RoundRobin | Gauntlet,
    pool: Pool,
    journal: Journal | None,
    records: Path | None,
    only: Sequence[int] | None = None,
) -> dict[int, tuple[Fixture, Outcome]]:
    """Returns the games by their places in the schedule. After Ctrl-C it has those played so far.

    `only` lists the places to play, in order.
    """
    played = {}
    for place, fixture in enumerate(plan.fixtures() if journal else ()):
        if journal and (outcome := journal.find(fixture)):
            played[place] = fixture, outcome
    if records and len(played) == plan.total:
        paths = (record_path(records, game.match, game.number) for game, _ in played.values())
        if not any(path.exists() for path in paths):
            message = "the folder has all the games already, so --records would save none"
            raise BadOption("bad-value", message, field="records")
    wanted = range(plan.total) if only is None else only
    sent: list[tuple[int, Fixture]] = []

    def waiting() -> Iterator[Fixture]:
        schedule = enumerate(plan.fixtures())
        for place in wanted:
            if place not in played:
                sent.append(next(entry for entry in schedule if entry[0] == place))
                yield sent[-1][1]

    note = "Stopped early. The same command resumes." if journal else "Stopped early."
    with progress_bar("Playing", len(wanted), len(played)) as advance, until_stopped(note):
        for task, outcome in pool.map(play_fixture, waiting()):
            place, fixture = sent[task]
            save_record(records, fixture.match, outcome)
            if journal:
                journal.add(fixture, outcome)
            played[place] = fixture, replace(outcome, record=None)
            advance(1)
    return played
