"""What each seat remembers and deduces of hidden cards, and deals that fit it."""
