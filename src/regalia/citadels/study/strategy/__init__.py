"""Citadels' strategy guide."""
