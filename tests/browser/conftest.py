import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import Devices
from tests.support import programs
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser(require):
    path = require(programs.chromium(), "Chromium")
    with sync_playwright() as playwright:
        # A name for this machine that, like an address on a home network, is no secure context.
        flags = ["--host-resolver-rules=MAP home.test 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("browser") / "regalia.db", limits={"absence_seconds": 1}
    ) as running:
        yield running


@pytest.fixture
def devices(browser, server):
    with Devices(browser, server) as opened:
        yield opened
