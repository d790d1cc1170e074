"""Citadels' rating protocols, oldest first. Add a version, and never edit a released one."""

from pathlib import Path

from regalia.search.levels import Level
from regalia.search.protocol import Opponent, RatingProtocol

PROTOCOLS = (
    RatingProtocol(
        version=1,
        seed=20270502,
        games=200,
        nodes=400,
        options={"edition": "classic", "preset": "first-game"},
        network=Path(__file__).with_name("trained") / "protocols/1.safetensors",
        network_sha256="1828cd1126094584781dce5baa869547c54566214e81d4877df9aa80c1515dc8",
        opponents=(
            Opponent("random", 80),
            Opponent("level-1", 740, Level(0, is_scripted=True, oversight=0.75, is_careless=True)),
            Opponent("easy", 980, Level(0, is_scripted=True, temperature=0.93, is_careless=True)),
            Opponent("greedy", 1200),
            Opponent("level-8", 1460, Level(0, oversight=0.01, is_careless=True)),
            Opponent("level-10", 1640, Level(25, is_careless=True)),
            Opponent("level-11", 1800, Level(80, is_careless=True)),
        ),
    ),
)
