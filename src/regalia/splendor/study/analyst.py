"""Splendor, as the analysis asks for it."""

from functools import partial
from typing import cast

from regalia.core.state import State
from regalia.parts.analyst import Analyst
from regalia.parts.proving import prove
from regalia.parts.racing import forecast
from regalia.search.levels import PROOF_TURNS
from regalia.splendor.bots.toolkit import TOOLKIT
from regalia.splendor.rules.state import Splendor
from regalia.splendor.study.claims import CLAIMS
from regalia.splendor.study.prospecting import PROSPECTOR
from regalia.splendor.study.reasons import explain
from regalia.splendor.study.scribe import SCRIBE

# Stopping sooner keeps more of the value network's errors. Playing to the end adds noise.
_FORECAST_ROUNDS = 14


def _round_of(state: State) -> int:
    return cast(Splendor, state).round


ANALYST = Analyst(
    explain=explain,
    claims=CLAIMS,
    prove=prove,
    proves_win=TOOLKIT.proves_win,
    review_nodes=(300, 1500),
    review_samples=24,
    puzzle_turns=PROOF_TURNS,
    forecast=partial(forecast, _round_of, _FORECAST_ROUNDS),
    round_of=_round_of,
    prospector=PROSPECTOR,
    scribe=SCRIBE,
)
