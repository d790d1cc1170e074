"""The `regalia` command, with deals that depend only on the moves so far."""

import secrets

from regalia import factory
from regalia.cli import main


def fix_deals():
    secrets.randbits = lambda _: 1
    new = factory.new
    factory.new = lambda game, players=None, seed=1, **options: new(game, players, seed, **options)


if __name__ == "__main__":
    fix_deals()
    main()
