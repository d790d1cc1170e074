"""What a network learns that a position is worth."""


def td_lambda(later_target: float, estimate: float, lambda_: float) -> float:
    """One step back through a game. An estimate is less noisy than the result, but biased."""
    return lambda_ * later_target + (1.0 - lambda_) * estimate
