"""What the bots know of Citadels."""
