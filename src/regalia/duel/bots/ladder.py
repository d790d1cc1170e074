"""The ratings of Splendor Duel's bots. docs/benchmarks.md says how they were fitted."""

from regalia.search.levels import Ladder, styles_of

LADDER = Ladder(
    numbered=(840, 870, 940, 1160, 1190, 1250, 1400, 1490),
    named={"random": 40, "greedy": 1200, "easy": 920, "medium": 1120, "hard": 1300, "expert": 1310},
    master_nodes=300,
    styles=styles_of(8),
)
