"""The `regalia` command, with deals that depend only on the moves so far."""

import secrets

from regalia.cli import main

if __name__ == "__main__":
    secrets.randbits = lambda _: 1
    main()
