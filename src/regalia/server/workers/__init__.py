"""Processes that think, so that thinking never blocks serving."""
