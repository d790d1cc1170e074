"""What each character is worth in Citadels' self-play, by table size."""

from collections import defaultdict

from regalia.arena.pool import seed_from
from regalia.arena.statistics import mean_figure
from regalia.bots.citadels.features import CONTEXT_COUNTS
from regalia.bots.citadels.model import DESIGN
from regalia.bots.citadels.policy import ADVANTAGE_SCALE
from regalia.bots.network import SHIPPED, cached_network
from regalia.citadels import moves
from regalia.citadels.editions import CLASSIC, REVISED
from regalia.citadels.names import CHARACTER_NAMES
from regalia.core.rules import Json
from regalia.training.course import Shard
from regalia.training.shards import play_shard

_BATCH = 256
_PROBES = 30
_LEAST_PICKS = 30
_PICK = moves.VERBS.index(("pick", ["character"]))
_EDITION_BYTE = 8 * (CONTEXT_COUNTS + 1)


def survey(task: tuple[int, int, int]) -> Json:
    """A character's worth is its winning chance less the average of the pack that held it."""
    players, games, seed = task
    weights = cached_network(SHIPPED / "citadels.safetensors", DESIGN)
    gains: dict[str, dict[str, list[float]]] = {
        e.name: defaultdict(list) for e in (CLASSIC, REVISED)
    }
    for done in range(0, games, _BATCH):
        shard = Shard(
            "citadels", players, min(_BATCH, games - done), _PROBES, seed_from(seed, done), weights
        )
        lessons = play_shard(shard).lessons
        parts = (lessons[f"decision.{name}"] for name in ("context", "moves", "values", "weights"))
        for context, rows, values, counted in zip(*parts, strict=True):
            if rows[0][0] == _PICK:
                edition = REVISED if context[_EDITION_BYTE] & 1 else CLASSIC
                shares = values[counted > 0] / ADVANTAGE_SCALE
                for row, gain in zip(rows, shares - shares.mean(), strict=False):
                    gains[edition.name][CHARACTER_NAMES[row[1] - 1]].append(float(gain))
    return {
        edition: {
            name: mean_figure(own) for name, own in by_name.items() if len(own) >= _LEAST_PICKS
        }
        for edition, by_name in gains.items()
    }
