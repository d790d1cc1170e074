"""The words and arrows for what `facts.py` finds. The pages have their own in `reasons.ftl`."""

from typing import cast

from regalia.duel.formats.position import write_position
from regalia.duel.rules.state import Duel
from regalia.duel.study.facts import facts
from regalia.duel.study.reasons import WORDING
from regalia.duel.study.stories import DuelStory
from regalia.jewels.study import claims
from regalia.jewels.study.claims import TO_MOVER, TO_RIVAL
from regalia.parts.claims import Claims, Template

_MERITS = {
    "wins-by-crowns": Template("finishing", "wins by crowns within four turns", "crowns-{seat}"),
    "wins-by-colour": Template(
        "finishing", "wins within four turns, by ten points in {gem}", "colour-{seat}"
    ),
    "more-crowns": Template(
        "crowns", "is at least {count:crown} ahead of {other} after four turns", "crowns-{seat}"
    ),
    "royal": Template("crowns", "brings a royal within four turns", "royal-{royal}>crowns-{seat}"),
    "royal-race": Template(
        "crowns",
        "wins the race for a royal, who goes to seat {rival} after {other}",
        "royal-{royal}>crowns-{seat} crowns-{rival}",
    ),
    "colour-points": Template(
        "colour", "raises the points in {gem} to at least {count} in four turns", "colour-{seat}"
    ),
    "extra-turn": Template("tempo", "earns an extra turn within four turns", "points-{seat}"),
    "this-turn": Template("tempo", "gets {card} in this very turn", TO_MOVER),
    "token-pays": Template(
        "tokens",
        "leaves more {gem} in hand than {other}, and {gem} then helps to pay for {card}",
        "tokens-{seat}-{gem}>card-{card}",
    ),
    "more-tokens": Template(
        "tokens",
        "ends the turn at least {count:token} ahead of {other}, with no fewer cards or privileges",
    ),
    "forces-refill": Template(
        "board",
        "leaves a board that seat {rival} replenishes on their next turn, which brings a privilege",
        "bag privileges-{seat}",
    ),
    "breaks-line": Template(
        "denial",
        "breaks up the line {line}, which seat {rival} takes next after {other}",
        "cell-{first}>cell-{last} points-{rival}",
    ),
    "last-gold": Template(
        "denial",
        "takes the board's last gold, and seat {rival} does not reserve next, as after {other}",
        "cell-{cell}>tokens-{seat}-gold reserved-{rival}",
    ),
    "holds-up": Template(
        "denial",
        "takes {gem} that seat {rival} lacks, and holds up their purchase of {card}",
        "cell-{cell}>card-{card} points-{rival}",
    ),
    "steal-holds-up": Template(
        "denial",
        "steals {gem} from seat {rival}, and holds up their purchase of {card}",
        "tokens-{rival}-{gem}>tokens-{seat}-{gem} card-{card}",
    ),
}
_FAULTS = {
    "rival-wins-by-crowns": Template(
        "threats", "lets seat {rival} win by crowns within four turns", "crowns-{rival}"
    ),
    "rival-wins-by-colour": Template(
        "threats",
        "lets seat {rival} win within four turns, by ten points in {gem}",
        "colour-{rival}",
    ),
    "rival-more-crowns": Template(
        "crowns",
        "gives seat {rival} at least {count:crown} more in four turns than {other} does",
        "crowns-{rival}",
    ),
    "rival-royal": Template(
        "crowns", "lets seat {rival} win a royal within four turns", "royal-{royal}>crowns-{rival}"
    ),
    "rival-colour-points": Template(
        "colour",
        "lets seat {rival} raise their points in {gem} to at least {count} in four turns",
        "colour-{rival}",
    ),
    "rival-extra-turn": Template(
        "threats", "lets seat {rival} earn an extra turn within four turns", "points-{rival}"
    ),
    "gives-privilege": Template(
        "privileges", "gives seat {rival} a privilege in this turn", "privileges-{rival}"
    ),
    "privilege-pays": Template(
        "privileges",
        "gives seat {rival} a privilege, and on their next turn they spend one and buy {card}",
        "privileges-{rival}>card-{card} " + TO_RIVAL,
    ),
    "spends-privilege": Template(
        "privileges", "spends a privilege that {other} keeps", "privileges-{seat}"
    ),
    "must-refill": Template(
        "board",
        "leads to replenishing on the next turn, which gives seat {rival} a privilege",
        "bag privileges-{rival}",
    ),
    "refills-for-rival": Template(
        "board",
        "replenishes the board for seat {rival}, who takes at least {count} of the new tokens next",
        "bag>points-{rival}",
    ),
    "refills-pearl": Template(
        "board",
        "brings a pearl out of the bag, and seat {rival} takes it next",
        "bag>tokens-{rival}-pearl",
    ),
    "leaves-pearl": Template(
        "board",
        "leaves a pearl on the board, and seat {rival} takes it next",
        "cell-{cell}>tokens-{rival}-pearl",
    ),
    "loses-pearl": Template(
        "threats",
        "lets seat {rival} steal a pearl within four turns",
        "tokens-{seat}-pearl>tokens-{rival}-pearl",
    ),
}

CLAIMS = Claims(
    merits=claims.MERITS | _MERITS,
    faults=claims.FAULTS | _FAULTS,
    wording=WORDING,
    worlds=lambda move: claims.WORLDS,
    stories=DuelStory.of_lines,
    facts=facts,
    position=lambda search, world: write_position(cast(Duel, world)),
    kind=claims.kind,
)
