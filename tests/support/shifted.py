"""The `regalia` command, with seeded deals and a wall clock that a test can move."""

import sys
import time
from pathlib import Path


class Shift:
    """How many seconds the server's clock is ahead. A file holds that, for the server to read."""

    def __init__(self, folder):
        self._file, self.seconds = folder / "shift", 0
        self.command = [sys.executable, "-m", "tests.support.shifted", str(self._file)]
        self.by(0)

    def by(self, seconds):
        self.seconds += seconds
        draft = self._file.with_suffix(".draft")
        draft.write_text(str(self.seconds))
        draft.replace(self._file)


if __name__ == "__main__":
    shift, real_time_ns = Path(sys.argv.pop(1)), time.time_ns
    time.time_ns = lambda: real_time_ns() + int(shift.read_text()) * 10**9

    from regalia.cli import main
    from tests.support.seeded import fix_deals

    fix_deals()
    main()
