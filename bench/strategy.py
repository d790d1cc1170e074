"""Measures every strategy guide again, and saves the figures that its pages show.

Run `python -m bench.strategy` after a network changes. It fails if a guide's words say something
that the new figures do not bear out, and names each such claim.
"""

import json
import sys
from contextlib import closing

from regalia import registry
from regalia.analysis import shipped
from regalia.analysis.strategy.survey import measure_guide, unsupported
from regalia.cli.common import open_pool

SEED = 1


def main() -> None:
    faults: list[str] = []
    with closing(open_pool(None, None)) as pool:
        for game in registry.NAMES:
            if registry.find(game).strategy() is not None:
                figures = measure_guide(game, None, SEED, pool.map)
                text = json.dumps(figures, separators=(",", ":"))
                shipped.strategy_file(game).write_text(text + "\n", encoding="utf-8")
                print(f"Saved the figures of {game}.")
                faults += [f"{game}, {fault}" for fault in unsupported(game, figures)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
