"""What every game shares: states, chance, records and errors. It knows no game."""
