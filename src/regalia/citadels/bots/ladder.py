"""The ratings of Citadels' bots. docs/benchmarks.md says how they were fitted."""

from regalia.search.levels import Ladder, styles_of

LADDER = Ladder(
    numbered=(740, 870, 1000, 1080, 1180, 1310, 1380, 1460, 1560, 1640, 1800, 1860, 1970),
    named={"random": 80, "greedy": 1200, "easy": 980, "medium": 1060, "hard": 1210, "expert": 1450},
    master_nodes=400,
    styles=styles_of(13),
)
