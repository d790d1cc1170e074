"""The words and arrows for what `facts.py` finds. The pages have their own in `reasons.ftl`."""

from typing import cast

from regalia.jewels.study import claims
from regalia.parts.claims import Claims, Template
from regalia.splendor.formats.position import write_position
from regalia.splendor.rules.state import Splendor
from regalia.splendor.study.facts import facts
from regalia.splendor.study.reasons import WORDING
from regalia.splendor.study.stories import SplendorStory

_MERITS = {
    "more-posts": Template("bonuses", "is a trading post ahead of {other} after four turns"),
    "noble": Template("nobles", "brings a noble within four turns", "noble-{noble}>points-{seat}"),
    "noble-race": Template(
        "nobles",
        "wins the race for a noble, who goes to seat {rival} after {other}",
        "noble-{noble}>points-{seat} points-{rival}",
    ),
    "nears-noble": Template(
        "nobles",
        "leaves a noble at most {count:card} away after four turns",
        "noble-{noble}",
    ),
    "starves": Template(
        "denial",
        "leaves the bank short of {gem}, which holds up seat {rival}'s purchase of {card}",
        "bank-{gem}>card-{card} points-{rival}",
    ),
}
_FAULTS = {
    "rival-noble": Template(
        "nobles",
        "lets seat {rival} win a noble within four turns",
        "noble-{noble}>points-{rival}",
    ),
    "no-gold": Template("tokens", "reserves when the bank has no gold left", "bank-gold"),
}

CLAIMS = Claims(
    merits=claims.MERITS | _MERITS,
    faults=claims.FAULTS | _FAULTS,
    wording=WORDING,
    worlds=lambda move: claims.WORLDS,
    stories=SplendorStory.of_lines,
    facts=facts,
    position=lambda search, world: write_position(cast(Splendor, world)),
    kind=claims.kind,
)
