"""Plays one match of `regalia arena`, and has what the arena's other commands share."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from regalia.arena.entrant import Entrant
from regalia.arena.match import Match, Outcome, play_match
from regalia.arena.sources import bot_checksum
from regalia.arena.statistics import sequential_verdict
from regalia.cli import common
from regalia.cli.progress import progress_bar
from regalia.cli.stopping import until_stopped
from regalia.parallel.pool import Pool

Records = Annotated[Path | None, typer.Option(help="Save each game in this folder.")]


class Checksums:
    """The bots' checksums by label, taken before their games."""

    def __init__(self, game: str, entrants: list[Entrant]) -> None:
        self._game = game
        self._entrants = {entrant.label: entrant for entrant in entrants}
        self.at_start = self._now()

    def _now(self) -> dict[str, str]:
        return {label: bot_checksum(bot, self._game) for label, bot in self._entrants.items()}

    def unchanged(self) -> dict[str, str | None]:
        """Call this after the games. A bot whose files have changed meanwhile gets None."""
        kept: dict[str, str | None] = {}
        for label, checksum in self._now().items():
            kept[label] = checksum if checksum == self.at_start[label] else None
            if kept[label] is None:
                note = f"The files of {label} changed while it played, so it has no checksum."
                common.errors.print(common.as_text(note))
        return kept


def prepare_records(folder: Path | None, match: Match | None) -> None:
    """Makes the folder. A single match cannot resume, so it must not write over its records."""
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        if match and any(folder.glob(f"{match.game}-{match.seed}-*.txt")):
            raise typer.BadParameter(f"{folder} already holds the records of this seed")


def record_path(folder: Path, match: Match, number: int) -> Path:
    return folder / f"{match.game}-{match.seed}-{number + 1:05}.txt"


def save_record(folder: Path | None, match: Match, outcome: Outcome) -> None:
    if folder and outcome.record:
        common.save_text(record_path(folder, match, outcome.number), outcome.record)


def run(
    match: Match,
    pool: Pool,
    records: Path | None,
    lead: float | None,
    only: Sequence[int] | None = None,
) -> list[Outcome]:
    """Plays the match, or `only` those games. After Ctrl-C it returns the games played so far."""
    outcomes: list[Outcome] = []
    wins, players = 0.0, len(match.entrants)
    total = match.games if only is None else len(only)
    with progress_bar("Playing", total) as advance, until_stopped():
        for outcome in play_match(match, pool, only):
            save_record(records, match, outcome)
            outcomes.append(replace(outcome, record=None))
            advance(1)
            wins += outcome.shares[0]
            verdict = sequential_verdict(wins, len(outcomes), players, lead) if lead else None
            if verdict is not None and len(outcomes) % players == 0:
                break
    return outcomes
