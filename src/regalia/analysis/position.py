"""The analysis of one position. Hints, reviews and the board all rest on it."""

import math
from collections.abc import Callable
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
from regalia.search.ranking import rank, think

if TYPE_CHECKING:
    from regalia.bots.outside.network import OutsideNetwork

_PROOF_SHARE = 0.5


def analyse_position(
    game: Game,
    nodes: int,
    seconds: float | None = None,
    seed: int | None = None,
    outside: "OutsideNetwork | None" = None,
    thinking: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> Analysis:
    """`thinking` surrounds the search, so that a command can end it early and keep its result."""
    rng = rng_from(seed)
    if game.is_over:
        return Analysis(win_shares(game.winners, game.players), [], None, 0)
    seat, analyst = mover_of(game), analyst_for(game.name)
    game = with_own_cards(game)
    observer = observer_of(game) if outside else None
    search = Search(game, toolkit_with(game.name, outside), rng, observer=observer)
    began, seconds = perf_counter(), seconds or math.inf
    proofs = analyst.prove(search, search.moves, began + _PROOF_SHARE * seconds)
    with thinking():
        think(search, nodes if len(search.moves) > 1 else 1, began + seconds)
    ranked = rank(search, proofs)
    moves = [
        AnalysedMove(
            game.move_text(move),
            round(chance, 4),
            search.visits(move),
            search.prior(move),
            [game.move_text(later) for later in line_after(search, move)],
            proofs.get(move),
        )
        for move, chance in ranked.items()
    ]
    chances = _chances(search, next(iter(ranked)), moves[0].chance)
    return Analysis(chances, moves, seat, search.nodes)


def _chances(search: Search, best: int, chance: float) -> list[float]:
    rivals = [1.0, 1.0] if search.game.players == 2 else search.values_after(best)
    rivals = [0.0 if seat == search.seat else share + 1e-9 for seat, share in enumerate(rivals)]
    return [
        chance if seat == search.seat else (1 - chance) * share / sum(rivals)
        for seat, share in enumerate(rivals)
    ]
