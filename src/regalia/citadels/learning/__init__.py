"""How Citadels is learnt."""
