"""Splendor Duel for the environments, and its training."""
