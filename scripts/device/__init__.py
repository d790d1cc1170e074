"""Builds Python, Regalia and its libraries for a browser. docs/device.md says how it works."""
