"""A table's clock keeps time when the machine's own is set back or forward."""

import pytest

from tests.support.server import Server, eventually
from tests.support.shifted import Shift

HOUR = 3600


@pytest.mark.parametrize(("seconds", "jump"), [(2, -HOUR), (HOUR // 2, HOUR)])
def test_a_time_out_comes_whichever_way_the_wall_clock_jumps(tmp_path, seconds, jump):
    shift = Shift(tmp_path)
    with Server(tmp_path / "regalia.db", command=shift.command) as server:
        table = server.table(clock={"seconds": seconds})
        shift.by(jump)
        eventually(lambda: table.state()["seats"][0]["status"] == "timed-out")
