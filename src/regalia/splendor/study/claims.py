"""The words and arrows for what `facts.py` finds. The pages have their own in `reasons.ftl`."""

from typing import cast

from regalia.core.schemas import Position
from regalia.core.state import State
from regalia.parts.claims import Claims, Template
from regalia.parts.reasons import MistakeKind, Theme
from regalia.search.comparing import Search
from regalia.splendor.formats.position import write_position
from regalia.splendor.rules.state import Splendor
from regalia.splendor.study.facts import facts
from regalia.splendor.study.reasons import WORDING
from regalia.splendor.study.stories import stories

_WORLDS = 32
_TO_MOVER, _TO_RIVAL = "card-{card}>points-{seat}", "card-{card}>points-{rival}"
_CHAIN = "card-{helper}>card-{card} "
_MERITS = {
    "wins": Template("finishing", "wins within four turns", "points-{seat}"),
    "wins-with": Template("finishing", "wins within four turns, ending with {card}", _TO_MOVER),
    "chain": Template(
        "bonuses", "leads to a {gem} bonus, which then pays for {card}", _CHAIN + _TO_MOVER
    ),
    "chain-reserved": Template(
        "bonuses",
        "leads to a {gem} bonus, which then pays for the reserved {card}",
        _CHAIN + "card-{card}",
    ),
    "reaches-card": Template("tempo", "gets {card} within four turns", _TO_MOVER),
    "next-turn": Template("tempo", "gets {card} on the very next turn", _TO_MOVER),
    "sooner": Template(
        "tempo", "gains time: it gets {card} at least a turn sooner than {other}", _TO_MOVER
    ),
    "more-points": Template(
        "tempo",
        "is at least {count:point} ahead of {other} after four turns",
        "points-{seat}",
    ),
    "more-cards": Template(
        "tempo",
        "is at least {count:card} ahead of {other} after four turns, with no fewer points",
        "points-{seat}",
    ),
    "in-reach": Template("tempo", "has {card} within reach after four turns", _TO_MOVER),
    "gold-pays": Template(
        "tokens",
        "keeps gold that {other} uses up, and gold is then needed to buy {card}",
        "tokens-{seat}-gold>card-{card}",
    ),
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
    "denies": Template(
        "denial",
        "takes {card} away from seat {rival}, who gets it after {other}",
        _TO_MOVER + " points-{rival}",
    ),
    "starves": Template(
        "denial",
        "leaves the bank short of {gem}, which holds up seat {rival}'s purchase of {card}",
        "bank-{gem}>card-{card} points-{rival}",
    ),
}
_FAULTS = {
    "rival-wins": Template("threats", "lets seat {rival} win within four turns", "points-{rival}"),
    "rival-wins-with": Template(
        "threats",
        "lets seat {rival} win within four turns, ending with {card}",
        _TO_RIVAL,
    ),
    "rival-chain": Template(
        "threats",
        "lets seat {rival} get a {gem} bonus, which then pays for {card}",
        _CHAIN + _TO_RIVAL,
    ),
    "rival-chain-reserved": Template(
        "threats",
        "lets seat {rival} get a {gem} bonus, which then pays for their reserved {card}",
        _CHAIN + "card-{helper}>points-{rival} card-{card}",
    ),
    "rival-noble": Template(
        "nobles",
        "lets seat {rival} win a noble within four turns",
        "noble-{noble}>points-{rival}",
    ),
    "beaten-to": Template(
        "denial", "loses {card} to seat {rival}, while {other} gets it", _TO_RIVAL
    ),
    "lets-afford": Template(
        "denial",
        "lets seat {rival} get {card}, which stays out of their reach for four turns after {other}",
        _TO_RIVAL,
    ),
    "rival-scores": Template(
        "threats",
        "gives seat {rival} at least {count:point} more in four turns than {other} does",
        "points-{rival}",
    ),
    "hands-back": Template("tokens", "goes past ten tokens, so at least {count} must go back"),
    "clogs": Template(
        "tokens",
        "clogs the hand: at least {count:token} must go back in the next three turns",
        "points-{seat}",
    ),
    "uses-gold": Template(
        "tokens", "uses up gold that {other} keeps", "tokens-{seat}-gold>bank-gold"
    ),
    "no-gold": Template("tokens", "reserves when the bank has no gold left", "bank-gold"),
    "full-reserve": Template(
        "tokens",
        "fills the last place in reserve, and none comes free in the turns that follow",
        "reserved-{seat}",
    ),
    "far-reserve": Template(
        "tokens",
        "reserves a card that is still at least {count} tokens out of reach after four turns",
        "card-{card}",
    ),
    "idle-gem": Template(
        "tokens",
        "takes {gem}, and none of it is spent in four turns",
        "bank-{gem}>tokens-{seat}-{gem}",
    ),
}
_KINDS: dict[Theme | None, MistakeKind] = {
    "finishing": "finishing",
    "threats": "defence",
    "denial": "defence",
    "tokens": "tokens",
    None: "planning",
}


def _position(search: Search, world: State) -> Position:
    return write_position(cast(Splendor, world))


CLAIMS = Claims(
    merits=_MERITS,
    faults=_FAULTS,
    wording=WORDING,
    worlds=lambda move: _WORLDS,
    stories=stories,
    facts=facts,
    position=_position,
    kind=lambda move, theme: _KINDS.get(theme, "tempo"),
)
