"""The analysis of one position. Hints, reviews and the board all rest on it."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from time import perf_counter
from typing import TYPE_CHECKING

from regalia.analysis.games import analyst_for
from regalia.analysis.result import AnalysedMove, Analysis, Proof
from regalia.bots.games import toolkit_with
from regalia.core.game import Game, true_state
from regalia.core.rng import Rng, rng_from
from regalia.search.comparing import Search, mover_of
from regalia.search.lines import legal_in, line_after
from regalia.search.networks.threads import one_thread

if TYPE_CHECKING:
    from regalia.bots.outside.network import OutsideNetwork

# The clock is read between slices, whose sizes do not depend on it.
_LEAST_SLICE, _LARGEST_SLICE = 16, 512
_SLICES_A_CHALLENGE = 3
# A move that looks bad at first is otherwise never tried again, however long the search.
_WIDENS_FROM, _SLICES_A_WIDENING = 2_000, 6
_PROOF_SHARE = 0.5


def shares_of_win(game: Game) -> list[float]:
    return [(seat in game.winners) / len(game.winners) for seat in range(game.players)]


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
        return Analysis(shares_of_win(game), [], None, 0)
    seat, analyst = mover_of(game), analyst_for(game.name)
    game = _with_own_cards(game)
    with one_thread():
        search = Search(game, rng, toolkit=toolkit_with(game, outside))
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
                [game.move_text(own) for own in line_after(search, move)],
                proofs.get(move),
            )
            for move, chance in ranked.items()
        ]
        chances = _chances(search, next(iter(ranked)), moves[0].chance)
    return Analysis(chances, moves, seat, search.nodes)


def _with_own_cards(game: Game) -> Game:
    """A record may leave out a card that its holder knew. A guess stands in for it."""
    (filled := true_state(game)).fill_unknowns(Rng(0))
    return (
        game if sorted(legal_in(filled)) == game.legal_numbers() else game.sample(game.to_move, 0)
    )


def think(search: Search, nodes: int, deadline: float = math.inf) -> None:
    """Every move is tried. Most visits go to the best, and some to whichever looks better still."""
    first_look = min(analyst_for(search.game.name).first_look, nodes // (2 * len(search.moves)))
    for move in search.moves:
        search.visit(move, max(1, first_look))
    slices, last_began = 0, perf_counter()
    while search.nodes < nodes:
        size = min(nodes - search.nodes, _LARGEST_SLICE, max(_LEAST_SLICE, search.nodes // 4))
        slices += 1
        challenger = None if slices % _SLICES_A_CHALLENGE else search.challenger()
        if search.nodes >= _WIDENS_FROM and slices % _SLICES_A_WIDENING == 1:
            for _ in range(size // _LEAST_SLICE):
                search.visit(move := search.neglected(), search.visits(move) + _LEAST_SLICE)
        elif challenger is None:
            search.run_to(search.nodes + size)
        else:
            search.visit(challenger, search.visits(challenger) + size)
        now = perf_counter()
        if now + (now - last_began) > deadline:
            return
        last_began = now


def rank(search: Search, proofs: dict[int, Proof]) -> dict[int, float]:
    """Each move's chance, best first. One that was hardly searched is not put above the best."""
    open_moves = [move for move in search.moves if move not in proofs]
    best = search.best()
    if best in proofs and open_moves:
        best = max(open_moves, key=search.visits)
    wins = {move: 1.0 for move, proof in proofs.items() if proof == "win"}
    chances = {move: min(search.value(move), search.value(best)) for move in open_moves}
    order = sorted(open_moves, key=lambda move: (move != best, -chances[move]))
    losses = sorted((move for move in proofs if move not in wins), key=search.visits, reverse=True)
    return wins | {move: chances[move] for move in order} | dict.fromkeys(losses, 0.0)


def _chances(search: Search, best: int, own: float) -> list[float]:
    rivals = [1.0, 1.0] if search.game.players == 2 else search.values_after(best)
    rivals = [0.0 if seat == search.seat else share + 1e-9 for seat, share in enumerate(rivals)]
    return [
        own if seat == search.seat else (1 - own) * share / sum(rivals)
        for seat, share in enumerate(rivals)
    ]
