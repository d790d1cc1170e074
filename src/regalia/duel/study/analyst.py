"""Splendor Duel, as the analysis asks for it."""

from functools import partial
from typing import cast

from regalia.core.state import State
from regalia.duel.bots.toolkit import TOOLKIT
from regalia.duel.rules.state import Duel
from regalia.duel.study import puzzles
from regalia.duel.study.claims import CLAIMS
from regalia.duel.study.prospecting import PROSPECTOR
from regalia.duel.study.reasons import explain
from regalia.parts.analyst import Analyst
from regalia.parts.proving import prove
from regalia.parts.racing import forecast
from regalia.search.levels import PROOF_TURNS

_FORECAST_ROUNDS = 14


def _round_of(state: State) -> int:
    return cast(Duel, state).round()


ANALYST = Analyst(
    explain=explain,
    claims=CLAIMS,
    prove=prove,
    proves_win=TOOLKIT.proves_win,
    review_nodes=(300, 1500),
    review_samples=24,
    puzzle_turns=PROOF_TURNS,
    puzzle_turns_spent=puzzles.turns_spent,
    puzzle_moments=puzzles.late_moments,
    puzzle_ease=puzzles.ease,
    forecast=partial(forecast, _round_of, _FORECAST_ROUNDS),
    round_of=_round_of,
    prospector=PROSPECTOR,
)
