"""What the bots know of Splendor."""
