"""Citadels, as the analysis asks for it."""

from regalia.citadels.study import draft, puzzles
from regalia.citadels.study.claims import CLAIMS
from regalia.citadels.study.companion import Follower
from regalia.citadels.study.prospecting import PROSPECTOR
from regalia.citadels.study.prover import prove, proves_win
from regalia.citadels.study.reasons import explain
from regalia.citadels.study.scribe import SCRIBE
from regalia.parts.analyst import Analyst

ANALYST = Analyst(
    explain=explain,
    claims=CLAIMS,
    prove=prove,
    proves_win=proves_win,
    review_nodes=(96, 480),
    # Its search ends with the round, so more visits see no further.
    review_samples=48,
    puzzle_turns=None,
    puzzle_moments=puzzles.closing_moments,
    puzzle_ease=puzzles.ease,
    prospector=PROSPECTOR,
    scribe=SCRIBE,
    follower=Follower,
    draft=draft.exercise,
)
