"""The measurements of `regalia bench`. docs/benchmarks.md gives their method."""
