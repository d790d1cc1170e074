"""An analyst's proofs, for a game whose toolkit has a prover."""

from time import perf_counter

from regalia.core import bits
from regalia.core.state import OVER
from regalia.search.comparing import Search
from regalia.search.evaluator import NO_MOVE, as_int_list
from regalia.search.levels import PROOF_TURNS, Proof


def prove(search: Search, moves: list[int], deadline: float) -> dict[int, Proof]:
    known, left = search.belief.known, list(moves)
    proofs: dict[int, Proof] = {}
    while (
        win := search.toolkit.winning_move(known, as_int_list(left), PROOF_TURNS, deadline)
    ) != NO_MOVE:
        proofs[win] = "win"
        left.remove(win)
    for move in left:
        if perf_counter() < deadline and _loses(search, move):
            proofs[move] = "loss"
    return proofs


def _loses(search: Search, move: int) -> bool:
    after = search.belief.known.clone()
    after.apply_unchecked(move)
    if after.actor() == OVER:
        return not bits.has(after.winners(), search.seat)
    # A rival's win must not rest on knowing the mover's hidden cards.
    after.hide_from((search.seat + 1) % after.players)
    return search.toolkit.sure_winner(after) not in (None, search.seat)
