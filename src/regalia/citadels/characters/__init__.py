"""Each character as a small unit. `editions` says which ones an edition has."""
