"""What a network learns that a position is worth."""


def td_lambda(later_target: float, estimate: float, lambda_: float) -> float:
    """The TD(λ) target, from the next step's target and an estimate.

    An estimate is less noisy than the game's result, but biased.
    """
    return lambda_ * later_target + (1.0 - lambda_) * estimate
