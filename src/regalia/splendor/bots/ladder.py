"""The ratings of Splendor's bots. docs/benchmarks.md says how they were fitted."""

from regalia.search.levels import Ladder, styles_of

LADDER = Ladder(
    numbered=(
        940,
        1080,
        1140,
        1170,
        1310,
        1370,
        1490,
        1620,
        1760,
        1850,
        1940,
        2080,
        2120,
        2210,
        2280,
    ),
    named={
        "random": 410,
        "greedy": 1200,
        "easy": 1200,
        "medium": 1530,
        "hard": 1780,
        "expert": 2100,
    },
    master_nodes=3000,
    styles=styles_of(15),
)
