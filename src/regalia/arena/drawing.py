"""Draws a round robin's ratings beside its cross-table."""

from pathlib import Path

from regalia.arena.round_robin import Meeting, Standing
from regalia.core.errors import BadOption

try:
    from matplotlib.figure import Figure
except ImportError as error:
    raise ImportError("--plot needs: pip install 'regalia[research]'") from error

_FORMATS = (".png", ".svg", ".pdf")
_INCHES_A_BOT = 0.36
_LONGEST_LABEL = 48


def check_path(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        message = f"the plot's name must end in one of {', '.join(_FORMATS)}"
        raise BadOption("bad-value", message, field="plot")
    path.parent.mkdir(parents=True, exist_ok=True)


def _shortened(label: str) -> str:
    half = _LONGEST_LABEL // 2
    return label if len(label) <= _LONGEST_LABEL else f"{label[:half]}…{label[-half:]}"


def draw(
    path: Path, title: str, rows: list[Standing], cross: dict[str, dict[str, Meeting]]
) -> None:
    places, side = range(len(rows)), max(2.0, _INCHES_A_BOT * len(rows))
    labels = [f"{_shortened(row['bot'])}  {place + 1}" for place, row in enumerate(rows)]
    figure = Figure((5 + side + 0.08 * max(map(len, labels)), side + 1), 150, layout="constrained")
    figure.suptitle(title)
    ratings, table = figure.subplots(1, 2, sharey=True, width_ratios=(4.5, side))
    ratings.hlines(places, *zip(*(row["rating_interval"] for row in rows), strict=True))
    ratings.plot([row["rating"] for row in rows], places, "o")
    ratings.set_yticks(places, labels, parse_math=False)
    ratings.set_xlabel("Elo, with its 95% interval")
    ratings.grid(alpha=0.3)
    shares = [[float("nan")] * len(rows) for _ in rows]
    for place, row in enumerate(rows):
        for other, rival in enumerate(rows):
            meeting = cross[row["bot"]].get(rival["bot"])
            if meeting and (share := meeting["share"]) is not None:
                shares[place][other] = share
                table.text(other, place, f"{100 * share:.0f}", ha="center", va="center", size=8)
    # The scale's dark ends are left unused, so that black figures stay legible.
    table.imshow(shares, "RdBu", vmin=-0.35, vmax=1.35, aspect="auto")
    table.set_xticks(places, [str(place + 1) for place in places])
    table.set_xlabel("Row's % against column")
    figure.savefig(path)
