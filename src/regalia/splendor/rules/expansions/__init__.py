"""The four modules of Cities of Splendor. docs/splendor-rulings.md has their rulings."""
