"""The steps of a turn. `splendor/rules/state.py` puts them in order."""
