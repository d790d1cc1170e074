"""Players: their names, devices, ratings and notices."""
