"""Splendor, as the analysis asks for it."""

from time import perf_counter

from regalia.core import bits
from regalia.core.state import OVER
from regalia.parts.analyst import Analyst
from regalia.search.comparing import Search
from regalia.search.evaluator import NO_MOVE, as_int_list
from regalia.search.levels import PROOF_TURNS, Proof
from regalia.splendor.bots.toolkit import TOOLKIT
from regalia.splendor.study.claims import CLAIMS
from regalia.splendor.study.forecast import forecast, round_of
from regalia.splendor.study.prospecting import PROSPECTOR
from regalia.splendor.study.reasons import explain
from regalia.splendor.study.scribe import SCRIBE


def _prove(search: Search, moves: list[int], deadline: float) -> dict[int, Proof]:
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


ANALYST = Analyst(
    explain=explain,
    claims=CLAIMS,
    prove=_prove,
    proves_win=TOOLKIT.proves_win,
    review_nodes=(300, 1500),
    review_samples=24,
    puzzle_turns=PROOF_TURNS,
    forecast=forecast,
    round_of=round_of,
    prospector=PROSPECTOR,
    scribe=SCRIBE,
)
