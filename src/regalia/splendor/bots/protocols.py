"""Splendor's rating protocols, oldest first. Add a version, and never edit a released one."""

from pathlib import Path

from regalia.search.levels import Level
from regalia.search.protocol import Opponent, RatingProtocol

PROTOCOLS = (
    RatingProtocol(
        version=1,
        seed=20270501,
        games=200,
        nodes=3000,
        options={"target": 15, "short_takes": False, "extra_nobles": False, "strict_limit": False},
        network=Path(__file__).with_name("trained") / "protocols/1.safetensors",
        network_sha256="dc870c8afc78860aadb7acc31f78c94c04affdbd9d89c54f09ccb120e49986ab",
        opponents=(
            Opponent("random", 410),
            Opponent("level-1", 940, Level(0, is_scripted=True, oversight=0.85)),
            Opponent("greedy", 1200),
            Opponent("medium", 1530, Level(0, temperature=1.0)),
            Opponent("hard", 1780, Level(0, temperature=0.63)),
            Opponent("expert", 2100, Level(20)),
            Opponent("level-14", 2210, Level(300)),
        ),
    ),
)
