"""The analysis of one position. Hints, reviews and the board all rest on it."""

import math
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from time import perf_counter
from typing import TYPE_CHECKING

from regalia.analysis.games import analyst_for
from regalia.analysis.result import AnalysedMove, Analysis
from regalia.bots.games import observer_of, toolkit_with
from regalia.core.game import Game
from regalia.core.knowledge import mover_of, with_own_cards
from regalia.core.result import win_shares
from regalia.core.rng import rng_from
from regalia.search.comparing import Search
from regalia.search.lines import line_after
from regalia.search.ranking import rank, think_in_slices

if TYPE_CHECKING:
    from regalia.bots.outside.network import OutsideNetwork

_PROOF_SHARE = 0.5


class Analyser:
    """The analysis of a game that is not over. Its caller runs the search, a slice at a time."""

    def __init__(
        self,
        game: Game,
        seconds: float | None = None,
        seed: int | None = None,
        outside: "OutsideNetwork | None" = None,
    ) -> None:
        rng = rng_from(seed)
        self._seat, analyst = mover_of(game), analyst_for(game.name)
        self._game = game = with_own_cards(game)
        observer = observer_of(game) if outside else None
        self._search = search = Search(game, toolkit_with(game.name, outside), rng, None, observer)
        began, seconds = perf_counter(), seconds or math.inf
        self._deadline = began + seconds
        self._proofs = analyst.prove(search, search.moves, began + _PROOF_SHARE * seconds)

    def slices(self, nodes: int) -> Iterator[None]:
        search = self._search
        return think_in_slices(search, nodes if len(search.moves) > 1 else 1, self._deadline)

    def result(self) -> Analysis:
        game, search = self._game, self._search
        ranked = rank(search, self._proofs)
        moves = [
            AnalysedMove(
                game.move_text(move),
                round(chance, 4),
                search.visits(move),
                search.prior(move),
                [game.move_text(later) for later in line_after(search, move)],
                self._proofs.get(move),
            )
            for move, chance in ranked.items()
        ]
        chances = _chances(search, next(iter(ranked)), moves[0].chance)
        return Analysis(chances, moves, self._seat, search.nodes)


def analyse_position(
    game: Game,
    nodes: int,
    seconds: float | None = None,
    seed: int | None = None,
    outside: "OutsideNetwork | None" = None,
    thinking: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> Analysis:
    """`thinking` surrounds the search, so that a command can end it early and keep its result."""
    if game.is_over:
        # A bad seed is refused here too.
        rng_from(seed)
        return Analysis(win_shares(game.winners, game.players), [], None, 0)
    analyser = Analyser(game, seconds, seed, outside)
    with thinking():
        for _ in analyser.slices(nodes):
            pass
    return analyser.result()


def _chances(search: Search, best: int, chance: float) -> list[float]:
    rivals = [1.0, 1.0] if search.game.players == 2 else search.values_after(best)
    rivals = [0.0 if seat == search.seat else share + 1e-9 for seat, share in enumerate(rivals)]
    return [
        chance if seat == search.seat else (1 - chance) * share / sum(rivals)
        for seat, share in enumerate(rivals)
    ]
