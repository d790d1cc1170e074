import pytest

from tests.browser.device.site import SITE, StaticHost
from tests.browser.devices import Devices


@pytest.fixture
def host(require):
    require((SITE / "sw.js").exists(), "The site that `make site` builds")
    with StaticHost() as running:
        yield running


@pytest.fixture
def devices(browser, host):
    with Devices(browser, host) as opened:
        yield opened
