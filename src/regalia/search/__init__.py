"""Monte Carlo tree search. It knows no game."""
