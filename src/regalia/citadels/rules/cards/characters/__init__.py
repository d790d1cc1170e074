"""Each character as a small class of hooks. `editions` says which ones an edition has."""
