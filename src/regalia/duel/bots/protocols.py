"""Duel's rating protocols, oldest first. Add a version, and never edit a released one."""

from pathlib import Path

from regalia.search.levels import Level
from regalia.search.protocol import Opponent, RatingProtocol

PROTOCOLS = (
    RatingProtocol(
        version=1,
        seed=20270503,
        games=200,
        nodes=600,
        options={"late_refill": False, "hoarding_loses": False},
        network=Path(__file__).with_name("trained") / "protocols/1.safetensors",
        network_sha256="900d2e4eca379489858826c6015a8ecf70de42d9ac2c5f5677efc9527ce79e14",
        opponents=(
            Opponent(
                "level-1",
                870,
                Level(0, True, 0.35, oversight=0.85, style="builder", style_weight=0.5),
            ),
            Opponent("greedy", 1200),
            Opponent("level-7", 1520, Level(0, oversight=0.37, style="courtier", style_weight=0.8)),
            Opponent("hard", 1650, Level(0, temperature=0.5)),
            Opponent("level-10", 1800, Level(0, style="courtier", style_weight=0.8)),
            Opponent("expert", 1990, Level(20)),
            Opponent("level-14", 2200, Level(200, style="courtier", style_weight=0.8)),
        ),
    ),
)
