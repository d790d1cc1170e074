"""Builds and runs `baseline.c`, the yardstick for Splendor's random play."""

import json
import os
import shlex
import subprocess
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

from regalia.jewels import gems
from regalia.splendor.definition import DEFINITION
from regalia.splendor.rules.pieces.nobles import BASE_NOBLES


class Program:
    def __init__(self, folder: Path) -> None:
        """Raises OSError or CalledProcessError where no C compiler works."""
        source = folder / "baseline.c"
        source.write_bytes(files(__package__).joinpath("baseline.c").read_bytes())
        compiler = shlex.split(os.environ.get("CC", "cc"))
        command = [*compiler, "-O3", "-march=native", str(source), "-o", str(folder / "baseline")]
        subprocess.run(command, check=True, capture_output=True)
        catalog = DEFINITION.catalog()
        cards = [
            _row(card, ("id", "level", "bonus", "points"), "cost") for card in catalog["cards"]
        ]
        nobles = [_row(noble, ("id", "points"), "needs") for noble in catalog["nobles"]]
        (folder / "cards.csv").write_text("\n".join(["heading", *cards]))
        (folder / "nobles.csv").write_text("\n".join(["heading", *nobles[:BASE_NOBLES]]))
        self._command = [folder / name for name in ("baseline", "cards.csv", "nobles.csv")]

    def decisions_per_second(self, players: int, games: int) -> float:
        command: list[str | Path] = [*self._command, str(players), str(games)]
        report = subprocess.run(command, check=True, capture_output=True).stdout
        return float(json.loads(report)["decisions_per_second"])


def _row(piece: Mapping[str, object], keys: tuple[str, ...], price_key: str) -> str:
    price = piece[price_key]
    assert isinstance(price, dict)
    counts = [price.get(gem, 0) for gem in gems.NAMES[: gems.COLOURS]]
    return ",".join(str(cell) for cell in [*(piece[key] for key in keys), *counts])
