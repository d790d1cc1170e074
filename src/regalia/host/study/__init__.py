"""Replays, reviews, practice, kept studies, puzzles and lessons."""
