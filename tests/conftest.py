import gc

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.browser.devices", "tests.support")

from tests.support import programs  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail where a program is missing")
    parser.addoption(
        "--rewrite", action="store_true", help="rewrite the playthroughs and signatures"
    )


def pytest_collection():
    # Collecting imports hundreds of modules, which the garbage collector would scan many times.
    gc.disable()


def pytest_collection_finish():
    gc.freeze()
    gc.enable()


@pytest.fixture(scope="session", autouse=True)
def _environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        # Otherwise, after `make site`, every browser would download the engine from every server.
        patch.setenv("REGALIA_OFFLINE", "0")
        # A server that upgrades PostgreSQL leaves a copy here, which must not be the developer's.
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def require(pytestconfig):
    def require(found, name):
        if not found:
            give_up = pytest.fail if pytestconfig.getoption("--no-skips") else pytest.skip
            give_up(f"{name} is not installed")
        return found

    return require


@pytest.fixture(scope="session")
def postgres(require):
    from tests.support.postgres import Postgres

    with Postgres(require(programs.postgres(), "PostgreSQL")) as running:
        yield running
