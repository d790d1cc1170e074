"""Splendor Duel as text and as JSON-ready data."""
