"""Dare, a made-up game that has only rules and formats."""
