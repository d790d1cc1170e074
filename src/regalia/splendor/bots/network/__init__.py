"""Splendor's network: its inputs, its layers, and running it."""
