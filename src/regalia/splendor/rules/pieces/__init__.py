"""Gems, cards and nobles: the data, and the packed arithmetic behind plain names."""
