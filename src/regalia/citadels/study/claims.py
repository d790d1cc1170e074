"""The words and arrows for what `facts.py` finds. The pages have their own in `reasons.ftl`."""

from typing import cast

from regalia.citadels.definition import DEFINITION
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study.facts import facts
from regalia.citadels.study.stories import DRAFTING, NAMING, referee_for, rounds_after, stories
from regalia.core.schemas import Position
from regalia.core.state import State
from regalia.parts.claims import Claims, Template
from regalia.parts.reasons import MistakeKind, Theme, Wording
from regalia.search.comparing import Search

# By how many rounds are played.
_WORLDS = {1: 48, 2: 28}
_WHEN = {"now": "this round", "next": "by the end of next round"}
_MERITS = {
    "wins-game": Template("finishing", "wins the game {when}", "points-{seat}"),
    "finishes": Template("last-district", "completes the city {when}, and wins", "points-{seat}"),
    "finishes-at-once": Template(
        "last-district",
        "completes the city with several districts in this one round, and wins",
        "hand-{seat}>points-{seat}",
    ),
    "builds": Template("building", "gets the {district} built {when}", "hand-{seat}>points-{seat}"),
    "builds-dearer": Template(
        "building",
        "builds the {district} this round, where {other} builds only the {rejected}",
        "hand-{seat}>points-{seat}",
    ),
    "saves-for": Template(
        "building",
        "saves up this round, and builds the {district} in the next",
        "coins-{seat}>hand-{seat}",
    ),
    "builds-several": Template(
        "building", "builds at least {count} districts this round", "hand-{seat}>points-{seat}"
    ),
    "scores": Template(
        "building", "scores at least {count:point} more {when} than {other} does", "points-{seat}"
    ),
    "all-colours": Template("building", "gives the city all five colours {when}", "points-{seat}"),
    "stops-leader": Template(
        "aiming",
        "takes this round's turn from seat {rival}, the rival with the most points",
        "rank-{character}>points-{rival}",
    ),
    "stops-rival": Template(
        "aiming", "takes this round's turn from seat {rival}", "rank-{character}>points-{rival}"
    ),
    "stops-finisher": Template(
        "threats",
        "strikes at seat {rival} and keeps them from completing a city {when}, as they do after "
        "{other}",
        "points-{seat}>points-{rival}",
    ),
    "steals": Template(
        "aiming", "steals at least {count} gold this round", "coins-{rival}>coins-{seat}"
    ),
    "steals-from": Template(
        "aiming", "robs seat {rival} of at least {count} gold", "coins-{rival}>coins-{seat}"
    ),
    "theft-halts": Template(
        "aiming",
        "robs seat {rival}, who then scores nothing this round, and does score after {other}",
        "coins-{rival}>coins-{seat} points-{rival}",
    ),
    "takes-hand": Template(
        "hand", "swaps hands, and gains at least {count:card} by it", "hand-{rival}>hand-{seat}"
    ),
    "wrecks": Template(
        "threats",
        "costs seat {rival} a district this round",
        "points-{seat}>city-{rival}-{district}",
    ),
    "wrecks-leader": Template(
        "threats",
        "costs seat {rival}, the rival with the most points, a district this round",
        "points-{seat}>city-{rival}-{district}",
    ),
    "breaks-colours": Template(
        "threats",
        "costs seat {rival} a district, and with it the bonus for five colours",
        "points-{seat}>city-{rival}-{district}",
    ),
    "earns": Template(
        "economy", "collects an income of at least {count} from the city", "bank>coins-{seat}"
    ),
    "crowned": Template(
        "crown",
        "ends the round with the crown, and so picks first in the next",
        "crown-{crown}>points-{seat} points-{seat}",
    ),
    "richer": Template(
        "economy",
        "ends the round with at least {count} more gold than {other}, and no fewer points",
        "coins-{seat}",
    ),
    "fuller-hand": Template(
        "hand",
        "ends the round with at least {count:card} more than {other}, and no fewer points",
        "hand-{seat}",
    ),
    "keeps-colour": Template(
        "building", "keeps the {district}, whose colour the city lacks", "hand-{seat}"
    ),
}
_FAULTS = {
    "loses-game": Template("threats", "leads to a rival's win {when}"),
    "ends-behind": Template(
        "last-district",
        "completes the city and so ends the game this round, with a rival ahead",
        "points-{seat}",
    ),
    "rival-completes": Template(
        "threats", "lets seat {rival} complete a city {when}, and win", "points-{rival}"
    ),
    **{
        fate: Template(
            "safety", f"is an obvious target: the character is {fate}", "rank-{character}"
        )
        for fate in ("killed", "bewitched")
    },
    "robbed": Template(
        "safety",
        "loses at least {count} gold to a thief this round",
        "coins-{seat}>rank-{character} coins-{seat}",
    ),
    "robbed-next": Template(
        "safety", "tempts a thief: at least {count} gold is stolen next round", "coins-{seat}"
    ),
    "hand-taken": Template(
        "safety",
        "lets a rival swap the hand for a smaller one this round",
        "hand-{seat}>hand-{rival}",
    ),
    "attacked": Template(
        "safety", "loses a district to a rival's attack {when}", "city-{seat}-{district}"
    ),
    "cheap-target": Template(
        "safety",
        "offers an easy target: the {district} costs only 1 gold, and is lost to an attack {when}",
        "hand-{seat} city-{seat}-{district}",
    ),
    "obvious-target": Template(
        "last-district",
        "makes an obvious target, with {size} districts and no city larger. Next round a turn or "
        "a district is lost to a rival",
        "points-{seat}",
    ),
    "misses": Template("aiming", "names a character that no rival holds", "rank-{character}"),
    "poor-victim": Template("aiming", "robs a rival who has 1 gold at most", "coins-{rival}"),
    "needless-draw": Template(
        "economy",
        "draws cards while gold is lacking for {count:district} already in hand",
        "hand-{seat} coins-{seat}",
    ),
    "idle-now": Template("tempo", "leaves nothing built in the rest of this round", "hand-{seat}"),
    "idle-next": Template(
        "tempo", "leads to a next round in which nothing is built", "hand-{seat}"
    ),
    "empty-hand": Template("hand", "ends the round with no card in hand", "hand-{seat}"),
    "leaves-character": Template(
        "denial",
        "leaves the {character} to seat {rival}, who ends the round with at least {count} more in "
        "points and gold than after {other}",
        "rank-{character}>points-{rival}",
    ),
    "leaves-finisher": Template(
        "denial",
        "leaves the {character} to seat {rival}, who completes a city this round and does not "
        "after {other}",
        "rank-{character}>points-{rival}",
    ),
    "feeds-rival": Template(
        "threats",
        "lets seat {rival} end the round with at least {count} more in points and gold than "
        "{other} does",
        "points-{rival} coins-{rival}",
    ),
    "keeps-repeat": Template(
        "hand",
        "keeps the {district}, which the city or the hand already has",
        "city-{seat}-{district} hand-{seat}",
    ),
    "keeps-less": Template(
        "hand",
        "keeps the {district}, worth {count:point} less than what {other} keeps",
        "hand-{seat}",
    ),
    "keeps-dear": Template(
        "hand", "keeps the {district}, with {count} gold too little to build it", "coins-{seat}"
    ),
}
_KINDS: dict[MistakeKind, tuple[str, ...]] = {
    "draft": DRAFTING,
    "targeting": (*NAMING, "destroy", "seize", "exchange", "swap"),
    "resources": ("gather", "keep", "redraw", "income", "bonus", "give", "take", "done"),
    "building": ("build", "borrow", "beautify", "end"),
}


def _name(name: int | str) -> str:
    return str(name).replace("-", " ").title()


_WORDING: Wording = {
    "district": _name,
    "rejected": _name,
    "character": _name,
    "when": lambda at: _WHEN[str(at)],
}


def _position(search: Search, world: State) -> Position:
    return DEFINITION.position(referee_for(search, cast(Citadels, world)))


def _kind(move: str, theme: Theme | None) -> MistakeKind:
    kinds = (kind for kind, verbs in _KINDS.items() if move.split()[0] in verbs)
    return "finishing" if theme == "finishing" else next(kinds, "planning")


CLAIMS = Claims(
    merits=_MERITS,
    faults=_FAULTS,
    wording=_WORDING,
    worlds=lambda move: _WORLDS[rounds_after(move)],
    stories=stories,
    facts=facts,
    position=_position,
    kind=_kind,
)
