"""The ratings of Splendor Duel's bots. docs/benchmarks.md says how they were fitted."""

from regalia.search.levels import Ladder, styles_of

LADDER = Ladder(
    numbered=(
        870,
        980,
        1120,
        1190,
        1270,
        1370,
        1520,
        1570,
        1740,
        1800,
        1900,
        1990,
        2100,
        2200,
        2260,
    ),
    named={"random": 0, "greedy": 1200, "easy": 1150, "medium": 1270, "hard": 1650, "expert": 1990},
    master_nodes=600,
    styles=styles_of(15),
)
