"""What the analysis says of Splendor in the game's own terms."""
