"""How any network is read, checked and run."""
