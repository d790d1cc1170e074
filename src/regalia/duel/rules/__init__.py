"""The rules of Splendor Duel, and what each seat knows."""
