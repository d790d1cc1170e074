"""How Splendor is learnt."""
