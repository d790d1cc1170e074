"""Decisions as Parquet files, from self-play or from records."""
