"""Measures what the strategy guides say."""
