"""Each test here runs on SQLite and on PostgreSQL."""

import pytest

from tests.support.server import Server


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database') / 'regalia.db'}"


@pytest.fixture(scope="session")
def server(new_database):
    with Server(new_database(), limits={"absence_seconds": 1}) as running:
        yield running
