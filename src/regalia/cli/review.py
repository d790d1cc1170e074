"""A game's review in the terminal."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.live import Live
from rich.progress import track
from rich.table import Table

from regalia.analysis import review
from regalia.analysis.schemas import ReviewEntry
from regalia.analysis.timeline import decisions
from regalia.bots.levels import ALL_NAMES
from regalia.cli import common
from regalia.cli.stopping import until_stopped
from regalia.core.counting import counted
from regalia.core.game import Game

_COSTLIEST, _LARGEST_SETBACKS = 10, 5


class _Review:
    def __init__(self, game: Game, seat: int | None, names: list[str]) -> None:
        self._game, self._seat, self._names = game, seat, names
        self.entries: list[ReviewEntry] = []

    def search(self) -> None:
        made = review.entries(self._game, 0, self._seat, is_quick=True)
        total, errors = len(decisions(self._game)), common.errors
        self.entries.extend(
            track(
                made,
                "Reviewing",
                total,
                console=errors,
                transient=True,
                disable=not errors.is_terminal,
            )
        )

    def refine(self) -> None:
        """Plays the doubtful moves out, people's first. A terminal shows the review meanwhile."""
        doubtful = sorted((e for e in self.entries if "is_provisional" in e), key=self._is_bots)
        with Live(console=common.errors, transient=True, auto_refresh=False) as live:
            for done, entry in enumerate(doubtful):
                if common.errors.is_terminal:
                    note = f"[dim]Playing out {counted(len(doubtful) - done, 'more move')}…[/]"
                    live.update(Group(note, *self.parts()), refresh=True)
                frame = entry["frame"]
                self.entries[frame] = review.refined(self._game, frame, self._seat)

    def _is_bots(self, entry: ReviewEntry) -> bool:
        return self._game.names[entry["seat"]] in ALL_NAMES

    def _remark(self, entry: ReviewEntry) -> str:
        if critique := entry.get("critique"):
            cost = f"{entry['loss']:.0%}"
        else:
            critique = setback = entry["setback"]
            cost = f"about {counted(round(setback['amount']), setback['unit'].removesuffix('s'))}"
        return (
            f"Move {entry['frame']}, {self._names[entry['seat']]}: {entry['move']} lost {cost}. "
            f"Better was [bold]{entry['best']}[/]. {critique['why']['text']}"
        )

    def parts(self) -> Iterator[RenderableType]:
        entries, game = self.entries, self._game
        report = review.report(entries, game.players, self._seat)
        table = Table("Seat", "Chances", "Luck a move", "Loss a move", "Mistakes")
        for at, total in enumerate(report["seats"]):
            graph = common.sparkline([entry["chances"][at] for entry in entries], 30)
            luck = total["luck"] / max(1, total["moves"])
            figures = [f"{luck:+.1%}", f"{total['loss_per_move']:.1%}", str(total["mistakes"])]
            table.add_row(self._names[at], graph, *(figures if total["moves"] else []))
        yield table
        people = [one for one in report["summaries"] if game.names[one["seat"]] not in ALL_NAMES]
        for summary in people or report["summaries"]:
            yield f"[bold]{self._names[summary['seat']]}[/]: {' '.join(summary['text'])}\n"
        # People's mistakes come before the bots'.
        costly = [entry for entry in entries if "critique" in entry]
        costly.sort(key=lambda entry: (self._is_bots(entry), -entry["loss"]))
        late = [entry for entry in entries if "setback" in entry]
        late.sort(key=lambda entry: (self._is_bots(entry), -entry["setback"]["amount"]))
        yield from map(self._remark, costly[:_COSTLIEST] + late[:_LARGEST_SETBACKS])


def print_review(
    game: Game, seat: int | None, names: list[str], as_json: bool, quick: bool
) -> None:
    made = _Review(game, seat, names)
    with until_stopped():
        made.search()
        if not quick:
            made.refine()
    if made.entries and as_json:
        common.print_json(review.report(made.entries, game.players, seat))
    elif made.entries:
        common.console.print(Group(*made.parts()))
