"""Benchmarks that need the checkout. Those of the engines are `regalia bench`."""
