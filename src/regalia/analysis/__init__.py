"""Replays, reviews, advice and puzzles."""
