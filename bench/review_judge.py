"""A second opinion on a move: how often it wins when a policy alone plays the game to its end.

The judge shares no seed with the review. In Splendor it shares no weights either, since it plays by
the first release's network.
"""

import shelve
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from statistics import fmean

import regalia
from regalia.bots.games import toolkit_for
from regalia.core import bits
from regalia.core.rng import Rng, mix
from regalia.core.state import State
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on

_FIRST_RELEASE = Path(__file__).parents[1] / "tests/released/7912fe9/networks"
OTHER_NETWORKS = {"splendor": _FIRST_RELEASE / "splendor-2.safetensors"}
_TEMPERATURE = {"splendor": 0.2, "citadels": 0.5}
_LIKELIEST = 3
# Two screenings, each with its games for a move, the least loss that sends a move on, and how many
# alternatives go with it. Every stage plays new games, so the selection biases no later figure.
_SCREENINGS = ((range(32), 0.05, 2), (range(32, 128), 0.09, 1))
_LAST_STAGE = range(128, 608)
_SEED = 0x7E57


def _lead(state: State, seat: int) -> int:
    rivals = [state.score(rival) for rival in range(state.players) if rival != seat]
    return state.score(seat) - max(rivals)


class Judge:
    """Judges the moves of one position. `labels` keeps what has been played out already."""

    def __init__(self, game: regalia.Game, network: Path | None, labels: shelve.Shelf) -> None:
        self._game, self._network, self._labels = game, network, labels

    @cached_property
    def _search(self) -> Search:
        toolkit = toolkit_for(self._game.name)
        own = replace(toolkit, evaluator=lambda state, _: toolkit.evaluator(state, self._network))
        return Search(self._game, own, Rng(_SEED))

    def outcome(self, move: str, games: range = _LAST_STAGE) -> dict[str, float]:
        """The mover's mean share of the win and lead in points, and the mean last round."""
        key = repr((self._game.position_hash(), bool(self._network), move, games))
        if key not in self._labels:
            search, number = self._search, self._game.move_number(move)
            seeds = [mix(_SEED + self._game.position_hash(), game) >> 8 for game in games]
            playouts = [Playout(search.world(seed), seed, [number]) for seed in seeds]
            play_on(playouts, search.evaluator, temperature=_TEMPERATURE[self._game.name])
            ends, seat = [playout.state for playout in playouts], search.seat
            self._labels[key] = {
                "won": fmean(bits.has(e.winners(), seat) / bits.size(e.winners()) for e in ends),
                "points": fmean(_lead(end, seat) for end in ends),
                "round": fmean(end.round for end in ends),
            }
        return self._labels[key]

    def gap(self, better: str, worse: str, games: range = _LAST_STAGE) -> float:
        return self.outcome(better, games)["won"] - self.outcome(worse, games)["won"]

    def better_move(self, played: str, alternatives: list[str]) -> str | None:
        """The best of the likeliest other moves. None if they soon prove to gain little."""
        others = sorted(
            (move for move in alternatives if move != played),
            key=lambda move: -self._search.prior(self._game.move_number(move)),
        )[:_LIKELIEST]
        for games, least, kept in _SCREENINGS:
            gaps = {move: self.gap(move, played, games) for move in others}
            if max(gaps.values(), default=0) < least:
                return None
            others = sorted(others, key=gaps.__getitem__, reverse=True)[:kept]
        return others[0]
