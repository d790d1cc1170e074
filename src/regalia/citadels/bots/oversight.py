"""How a weak level errs: it takes the best of the few choices that it has noticed."""

from collections import defaultdict

from regalia.citadels.bots.script import Script
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.state import Citadels
from regalia.core.rng import Rng, mix
from regalia.core.state import Belief

# The script rates senseless moves below this, such as naming a character that lies face up.
SENSELESS = -2.9
_BUILDS = (moves.BUILD, moves.BORROW)
_ATTACKS = (moves.DESTROY, moves.SEIZE, moves.EXCHANGE)
# A card in one's own hand is harder to miss than a choice on the table.
_MISSED_IN_HAND = 0.7


def overlook(belief: Belief, legal: list[int], share: float, rng: Rng) -> tuple[Belief, list[int]]:
    """Returns the belief, and the legal moves that a weak bot notices.

    It may miss every build or attack, but notices at least one sensible move of each other verb.
    """
    table, script = belief.known, Script(False)
    assert isinstance(table, Citadels)
    seat = table.actor()
    by_verb: dict[int, list[int]] = defaultdict(list)
    for move in legal:
        if script.rate(table, seat, move) > SENSELESS:
            by_verb[moves.verb(move)].append(move)
    seen: list[int] = []
    for verb, similar in by_verb.items():
        if verb in _BUILDS:
            seen += [move for move in similar if _salience(table, move) > _MISSED_IN_HAND * share]
        else:
            noticed = [move for move in similar if rng.fraction() > share]
            seen += noticed if noticed or verb in _ATTACKS else [similar[rng.below(len(similar))]]
    return belief, seen or legal


def _salience(table: Citadels, build: int) -> float:
    """How noticeable a build is, from 0 to 1.

    It is fixed for the round, since a turn offers the same build several times.
    """
    return Rng(mix(mix(table.round, table.actor()), moves.argument(build))).fraction()
