"""Each test here runs on SQLite and on PostgreSQL, though some of the latter are `thorough`."""

import pytest

from tests.support.server import Server

# These test what is stored, or what several processes share, so `make test` runs them on both.
_ALWAYS_ON_POSTGRESQL = {
    *("test_backups", "test_boards", "test_copies", "test_credentials", "test_durability"),
    *("test_foreign_keys", "test_names", "test_players", "test_postgres", "test_ratings"),
    *("test_tables", "test_tournament_news", "test_upgrades", "test_upkeep"),
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        is_on_postgresql = parameters.get("new_database") == "postgresql"
        if is_on_postgresql and item.path.stem not in _ALWAYS_ON_POSTGRESQL:
            item.add_marker(pytest.mark.thorough)


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'regalia.db'}"


@pytest.fixture(scope="session")
def server(new_database):
    with Server(new_database(), limits={"absence_seconds": 1}) as running:
        yield running
