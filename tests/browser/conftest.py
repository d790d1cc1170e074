from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import Devices
from tests.support import programs
from tests.support.server import Server

expect.set_options(timeout=20_000)

_FLAGS = [
    # A name for this machine that, like an address on a home network, is no secure context.
    "--host-resolver-rules=MAP home.test 127.0.0.1",
    "--no-proxy-server",
    # Without these, Chromium emulates a graphics card, which is slower than drawing directly.
    "--disable-gpu",
    "--disable-software-rasterizer",
]


@pytest.fixture(scope="session")
def browser(require):
    path = programs.headless_shell() or require(programs.chromium(), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)


@pytest.fixture
def full_browser(browser, require):
    """For what the headless shell leaves out, such as installing a page."""
    path = require(programs.chromium(), "Chromium")
    with closing(browser.browser_type.launch(executable_path=path, args=_FLAGS)) as launched:
        yield launched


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
