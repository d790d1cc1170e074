"""Tables and study as plain services. Whoever carries them brings storage, time and workers."""
