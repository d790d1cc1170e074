"""Proves forced wins by exhaustive search, cut short by bounds on what each seat can score."""
