"""The words and arrows of the claims that both games make."""

from regalia.parts.claims import Template
from regalia.parts.reasons import MistakeKind, Theme

WORLDS = 32
TO_MOVER, TO_RIVAL = "card-{card}>points-{seat}", "card-{card}>points-{rival}"
_CHAIN = "card-{helper}>card-{card} "
MERITS = {
    "wins": Template("finishing", "wins within four turns", "points-{seat}"),
    "wins-with": Template("finishing", "wins within four turns, ending with {card}", TO_MOVER),
    "chain": Template(
        "bonuses", "leads to a {gem} bonus, which then pays for {card}", _CHAIN + TO_MOVER
    ),
    "chain-reserved": Template(
        "bonuses",
        "leads to a {gem} bonus, which then pays for the reserved {card}",
        _CHAIN + "card-{card}",
    ),
    "reaches-card": Template("tempo", "gets {card} within four turns", TO_MOVER),
    "next-turn": Template("tempo", "gets {card} on the very next turn", TO_MOVER),
    "sooner": Template(
        "tempo", "gains time: it gets {card} at least a turn sooner than {other}", TO_MOVER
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
    "in-reach": Template("tempo", "gathers enough in four turns to afford {card}", TO_MOVER),
    "gold-pays": Template(
        "tokens",
        "keeps gold that {other} uses up, and within four turns gold helps to buy {card}",
        "tokens-{seat}-gold>card-{card}",
    ),
    "denies": Template(
        "denial",
        "takes {card} away from seat {rival}, who gets it after {other}",
        TO_MOVER + " points-{rival}",
    ),
}
FAULTS = {
    "rival-wins": Template("threats", "lets seat {rival} win within four turns", "points-{rival}"),
    "rival-wins-with": Template(
        "threats",
        "lets seat {rival} win within four turns, ending with {card}",
        TO_RIVAL,
    ),
    "rival-chain": Template(
        "threats",
        "lets seat {rival} get a {gem} bonus, which then pays for {card}",
        _CHAIN + TO_RIVAL,
    ),
    "rival-chain-reserved": Template(
        "threats",
        "lets seat {rival} get a {gem} bonus, which then pays for their reserved {card}",
        _CHAIN + "card-{helper}>points-{rival} card-{card}",
    ),
    "beaten-to": Template(
        "denial", "loses {card} to seat {rival}, while {other} gets it", TO_RIVAL
    ),
    "lets-afford": Template(
        "denial",
        "lets seat {rival} get {card}, which stays out of their reach for four turns after {other}",
        TO_RIVAL,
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
        "tokens", "uses up gold that {other} keeps", "tokens-{seat}-gold>{spent}"
    ),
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
        "{source}>tokens-{seat}-{gem}",
    ),
}
_KINDS: dict[Theme | None, MistakeKind] = {
    "finishing": "finishing",
    "threats": "defence",
    "denial": "defence",
    "tokens": "tokens",
    "privileges": "tokens",
    "board": "tokens",
    None: "planning",
}


def kind(move: str, theme: Theme | None) -> MistakeKind:
    return _KINDS.get(theme, "tempo")
