"""The slowest tests, and variations on one that `make test` runs, wait for `make test-all`."""

import pytest

thorough = pytest.mark.thorough


def variation(*values):
    return pytest.param(*values, marks=thorough)


postgresql_when_thorough = pytest.mark.parametrize(
    "new_database", ["sqlite", variation("postgresql")], indirect=True, scope="session"
)
