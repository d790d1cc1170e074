"""Citadels' draft trainer: a pick to make, the bot's mixed choice, and its guess at the rest."""

from collections import Counter
from typing import cast

from regalia.citadels.bots.toolkit import TOOLKIT
from regalia.citadels.formats.vocabulary import vocabulary_of
from regalia.citadels.rules.play.state import Citadels
from regalia.core.game import Game, true_state
from regalia.core.rng import Rng, rng_from
from regalia.parts.analyst import Draft, Pick
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on
from regalia.search.ranking import rank, think

_NODES = 800
_WORLDS = 300
_LEAST_CHOICES = 3
# A pick in a game that is all but decided teaches nothing.
_OPEN = (0.06, 0.9)
_TRIES = 8


def _picks(game: Game, rng: Rng) -> list[Game]:
    """The picks of a game that the policy plays against itself."""
    playout = Playout(true_state(game), rng.word())
    play_on([playout], TOOLKIT.evaluator(playout.state, None))
    found = []
    for move in playout.moves:
        if game.move_text(move).startswith("pick") and len(game.legal_moves()) >= _LEAST_CHOICES:
            found.append(game.copy())
        game.play(move)
    return found


def _mix(search: Search) -> dict[int, float]:
    """How often `master` makes each pick: its visits, sharpened by its temperature."""
    temperature = search.evaluator.least_temperature(search.belief.known) or 0.01
    visits = {move: search.visits(move) + search.prior(move) for move in search.moves}
    most = max(visits.values())
    weights = {move: (count / most) ** (1 / temperature) for move, count in visits.items()}
    return {move: weight / sum(weights.values()) for move, weight in weights.items()}


def _guess(search: Search, pick: int) -> list[dict[str, float]]:
    """By seat, how often each character is theirs once the draft is over."""
    playouts = [Playout(search.world(number), number, [pick]) for number in range(_WORLDS)]
    play_on(playouts, search.evaluator, lambda playout: not cast(Citadels, playout.state).pack)
    tables = [cast(Citadels, playout.state) for playout in playouts]
    words = vocabulary_of(tables[0].setup)
    held = [
        Counter(name for table in tables for name in words.characters(table.seats[seat].ranks))
        for seat in range(search.game.players)
    ]
    return [{name: round(count / _WORLDS, 3) for name, count in counts.items()} for counts in held]


def exercise(start: Game, seed: int) -> Draft:
    rng = rng_from(seed)
    picks = _picks(start, rng)
    for _ in range(_TRIES):
        game = picks[rng.below(len(picks))]
        search = Search(game, TOOLKIT, rng)
        search.run_to(_NODES // 8)
        if _OPEN[0] < search.value(search.best()) < _OPEN[1]:
            break
    search.run_to(_NODES)
    mix = _mix(search)
    # The bot hardly visits what it dislikes, and the learner may pick just that.
    for move in search.moves:
        search.visit(move, _NODES // 5)
    think(search, search.nodes + _NODES // 4)
    choices = [
        Pick(game.move_text(move), round(chance, 4), round(mix[move], 4), _guess(search, move))
        for move, chance in rank(search, {}).items()
    ]
    return Draft(game, choices, [player["characters"] for player in game.position()["players"]])
