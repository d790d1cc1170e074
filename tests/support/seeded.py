"""The `regalia` command, with deals that depend only on the moves so far."""

import secrets

import regalia
from regalia.cli import main

if __name__ == "__main__":
    secrets.randbits = lambda _: 1
    new = regalia.new
    regalia.new = lambda game, players=None, seed=1, **options: new(game, players, seed, **options)
    main()
