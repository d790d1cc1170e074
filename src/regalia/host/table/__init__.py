"""A table as pure data: a log of entries, and the state that they add up to."""
