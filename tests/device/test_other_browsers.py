"""The build for devices in Firefox and WebKit."""

import pytest

from tests.device import both_builds
from tests.support import device

pytestmark = pytest.mark.thorough


@pytest.fixture(params=["firefox", "webkit"])
def browser(request, require):
    from tests.support import other_browsers

    require((device.BUILD / "device.json").exists(), "build/device, which `make site` writes,")
    with other_browsers.opened(request.param, require) as driver:
        yield driver


def test_python_plays_the_same_games(browser, tmp_path):
    def call(role, function, *arguments):
        program = device.program(function, *arguments)
        return device.value_of(browser.execute_script("return run(...arguments)", role, program))

    with device.served(device.write_page(tmp_path)) as address:
        browser.get(address)
        assert browser.execute_script("return typeof SharedArrayBuffer") == "undefined"
        for setup in ("splendor-all", "citadels-2016-5"):
            played = (both_builds.random_game, setup, 1)
            assert call("host", *played) == device.natively(*played)
            analysed = (both_builds.analysis, setup, 1, 60)
            expected = device.natively(*analysed)["chances"]
            assert call("thinker", *analysed)["chances"] == pytest.approx(expected, abs=0.01)
