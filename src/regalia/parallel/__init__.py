"""Process pools and Ray, for the arena, training and the server."""
