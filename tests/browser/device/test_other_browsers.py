"""The build for devices in Firefox and WebKit."""

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.device import site
from tests.browser.device.driven_page import DrivenPage
from tests.device import both_builds
from tests.support import device

pytestmark = [pytest.mark.thorough, pytest.mark.timeout(900)]
TOTALS = "() => [...document.querySelectorAll('dialog tbody strong')].map((n) => +n.textContent)"


@pytest.fixture(params=["firefox", "webkit"])
def driver(request, require):
    from tests.support import other_browsers

    require((device.BUILD / "device.json").exists(), "build/device, which `make site` writes,")
    with other_browsers.opened(request.param, require) as opened:
        yield opened


def test_python_plays_the_same_games(driver, tmp_path):
    def call(role, function, *arguments):
        program = device.program(function, *arguments)
        return device.value_of(driver.execute_script("return run(...arguments)", role, program))

    with device.served(device.write_page(tmp_path)) as address:
        driver.get(address)
        assert driver.execute_script("return typeof SharedArrayBuffer") == "undefined"
        for setup in ("splendor-all", "citadels-2016-5"):
            played = (both_builds.random_game, setup, 1)
            assert call("host", *played) == device.natively(*played)
            analysed = (both_builds.analysis, setup, 1, 60)
            expected = device.natively(*analysed)["chances"]
            assert call("thinker", *analysed)["chances"] == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_a_whole_game_is_played_offline(driver, host, game):
    page = DrivenPage(driver)
    driver.set_window_size(1270, 890)
    driver.get(f"{host.url}/")
    WebDriverWait(driver, 300).until(lambda _: page.evaluate(site.IS_KEPT))
    host.is_cut = lambda _: True
    # In Firefox, `driver.refresh` would go past the service worker.
    driver.get(f"{host.url}/")
    # Firefox gives the driver's scripts a JSON of their own.
    driver.execute_script("const {JSON} = window;" + site.NOTE_STATES)
    page.locator("main a").wait_for()
    site.start_game(page, game)
    scores = site.play(page)["result"]["scores"]
    # The score sheet counts up to its totals.
    WebDriverWait(driver, 30).until(lambda _: sorted(page.evaluate(TOTALS)) == sorted(scores))
