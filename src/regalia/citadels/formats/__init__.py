"""A table as text and data: notation, positions, views, refusals and the terminal."""
