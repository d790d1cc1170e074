"""The table and the course of a round. It calls the hooks in `hooks.py`, and names no card."""
