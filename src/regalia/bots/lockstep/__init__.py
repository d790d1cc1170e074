"""Bots that move in many games at once, so that a network serves them all in one batch."""
