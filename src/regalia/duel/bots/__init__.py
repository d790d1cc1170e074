"""Splendor Duel's script, network, prover and levels."""
