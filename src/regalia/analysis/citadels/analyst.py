"""Citadels, as the analysis asks for it."""

from regalia.analysis.analyst import Analyst
from regalia.analysis.citadels.contrast import contrast
from regalia.analysis.citadels.prover import prove, proves_win
from regalia.analysis.citadels.reasons import explain

ANALYST = Analyst(
    explain=explain,
    contrast=contrast,
    prove=prove,
    proves_win=proves_win,
    has_secrets=lambda game: True,
    first_look=12,
    review_nodes=(96, 480),
    # Its search ends with the round, so more visits see no further.
    visits_to_confirm=0,
    review_samples=48,
    puzzle_turns=None,
)
