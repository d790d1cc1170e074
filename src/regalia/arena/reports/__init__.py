"""The arena's results as JSON, and what is made from that: plots, tables and repeats."""
