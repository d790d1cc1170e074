"""The steps of a turn. `splendor/state.py` puts them in order."""
