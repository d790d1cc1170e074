"""Foreign keys hold on both stores, and survive migrations and copies."""

from contextlib import closing

import pytest
from sqlalchemy import exc, text

from regalia.core.errors import BadOption
from regalia.server.store import copies
from regalia.server.store.database import Database, upgrade_schema

PARENTS = "CREATE TABLE parents (id TEXT PRIMARY KEY, next TEXT REFERENCES parents (id))"
CHILDREN = "CREATE TABLE children (parent TEXT REFERENCES parents (id) ON DELETE CASCADE)"
# The first parent refers to one that is stored after it.
ROWS = ("INSERT INTO parents VALUES ('a', 'b'), ('b', NULL)", "INSERT INTO children VALUES ('a')")


def run(transaction, *statements):
    with transaction as connection:
        for statement in statements:
            connection.execute(text(statement))


def children(database):
    with database.snapshot() as connection:
        return connection.scalars(text("SELECT parent FROM children")).all()


def assert_keys_hold(database):
    assert children(database) == ["a"]
    with pytest.raises(exc.IntegrityError):
        run(database.writing(), "INSERT INTO children VALUES ('nobody')")
    run(database.writing(), "DELETE FROM parents WHERE id = 'a'")
    assert children(database) == []


def test_a_copy_keeps_its_foreign_keys(new_database, monkeypatch):
    def upgrade_with_keys(connection, revision):
        upgrade_schema(connection, revision)
        for statement in (PARENTS, CHILDREN):
            connection.execute(text(statement))

    monkeypatch.setattr(copies, "upgrade_schema", upgrade_with_keys)
    address = new_database()
    with closing(Database(new_database())) as source, closing(Database(address)) as target:
        with source.rebuilding() as connection:
            upgrade_with_keys(connection, "head")
        run(source.writing(), *ROWS)
        copies.back_up(source, address)
        assert_keys_hold(source)
        assert_keys_hold(target)


def test_rebuilding_a_sqlite_table_neither_cascades_nor_leaves_orphans(tmp_path):
    with closing(Database(str(tmp_path / "regalia.db"))) as database:
        run(database.rebuilding(), PARENTS, CHILDREN, *ROWS)
        run(database.rebuilding(), "DROP TABLE parents", PARENTS, ROWS[0])
        with pytest.raises(BadOption, match="a row of children refers to a missing row of parents"):
            run(database.rebuilding(), "DROP TABLE parents", PARENTS)
        assert_keys_hold(database)
