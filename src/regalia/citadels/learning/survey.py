"""What each character is worth in Citadels' self-play, by table size."""

from collections import defaultdict

from regalia.citadels.bots.features import CONTEXT_COUNTS
from regalia.citadels.bots.running import GRAPHS
from regalia.citadels.bots.samples import varied_table
from regalia.citadels.learning.trainer import play
from regalia.citadels.rules.cards.editions import CLASSIC, REVISED
from regalia.citadels.rules.pieces.names import CHARACTER_NAMES
from regalia.citadels.rules.play import moves
from regalia.core.intervals import Figure, mean_figure
from regalia.core.rng import rng_from
from regalia.core.seeds import seed_from
from regalia.parts.trainer import Seating

_BATCH = 256
_PROBES = 30
_LEAST_PICKS = 30
_PICK = list(moves.VERBS).index(moves.PICK)
_EDITION_BYTE = 8 * (CONTEXT_COUNTS + 1)


def survey(task: tuple[int, int, int]) -> dict[str, dict[str, Figure]]:
    """A character's worth is its winning chance less the average of the pack that held it."""
    players, games, seed = task
    models = [graph.shipped_file.read_bytes() for graph in GRAPHS]
    gains: dict[str, dict[str, list[float]]] = {
        e.name: defaultdict(list) for e in (CLASSIC, REVISED)
    }
    for done in range(0, games, _BATCH):
        rng = rng_from(seed_from(seed, done))
        tables = [varied_table(players, rng) for _ in range(min(_BATCH, games - done))]
        examples = play(Seating(tables, [models], [0] * len(tables)), _PROBES, rng).examples
        parts = (
            examples[f"decision.{name}"] for name in ("context", "moves", "outcomes", "is_tried")
        )
        for context, rows, outcomes, is_tried in zip(*parts, strict=True):
            if rows[0][0] == _PICK:
                edition = REVISED if context[_EDITION_BYTE] & 1 else CLASSIC
                shares = outcomes[is_tried]
                for row, gain in zip(rows, shares - shares.mean(), strict=False):
                    gains[edition.name][CHARACTER_NAMES[row[1] - 1]].append(float(gain))
    return {
        edition: {
            name: mean_figure(picks)
            for name, picks in by_name.items()
            if len(picks) >= _LEAST_PICKS
        }
        for edition, by_name in gains.items()
    }
