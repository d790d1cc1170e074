"""Hints, reviews, the lesson and the puzzles of Splendor Duel."""
