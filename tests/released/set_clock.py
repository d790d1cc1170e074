"""The `regalia` command, with the wall clock set to a given moment, from which it runs on.

A frozen database is opened at the moment when it was frozen, so that none of its deadlines has
passed, however much later the test runs.
"""

import sys
import time


def command(moment):
    """The `command` for a `Server` whose clock starts at this moment, in milliseconds."""
    return [sys.executable, "-m", "tests.released.set_clock", str(moment)]


if __name__ == "__main__":
    real_time_ns = time.time_ns
    shift = int(sys.argv.pop(1)) * 1_000_000 - real_time_ns()
    time.time_ns = lambda: real_time_ns() + shift
    time.time = lambda: time.time_ns() / 1e9

    from regalia.cli import main

    main()
