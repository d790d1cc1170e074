"""A table's clock keeps time when the machine's own is set back or forward."""

import sys

import pytest

from tests.support.server import Server, eventually

HOUR = 3600
# The `regalia` command, with its wall clock moved by as many seconds as a file says.
SHIFTED = """
import pathlib, sys, time
shift, real = pathlib.Path(sys.argv.pop(1)), time.time_ns
time.time_ns = lambda: real() + int(shift.read_text()) * 10**9
from regalia.cli import main
main()
"""


@pytest.mark.parametrize(("seconds", "jump"), [(2, -HOUR), (HOUR // 2, HOUR)])
def test_a_time_out_comes_whichever_way_the_wall_clock_jumps(tmp_path, seconds, jump):
    shift, draft = tmp_path / "shift", tmp_path / "draft"
    shift.write_text("0")
    command = [sys.executable, "-c", SHIFTED, str(shift)]
    with Server(tmp_path / "regalia.db", command=command) as server:
        table = server.table(clock={"seconds": seconds})
        draft.write_text(str(jump))
        draft.replace(shift)
        eventually(lambda: table.state()["seats"][0]["status"] == "timed-out")
