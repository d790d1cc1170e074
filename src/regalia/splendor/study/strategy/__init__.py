"""Splendor's strategy guide."""
