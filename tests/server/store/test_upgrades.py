"""An upgrade runs alone, after a copy has been kept, and wholly or not at all."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from regalia import BadOption
from regalia.server.http.app import make_app
from regalia.server.settings import Settings
from regalia.server.store import copies, upgrades
from regalia.server.store.database import Database, known_revisions, upgrade_schema
from tests.support.stored import OLD_DATABASE, rows_of


@pytest.fixture
def old(new_database, tmp_path, monkeypatch):
    """The address of a database of the first release."""
    monkeypatch.setattr(upgrades, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(upgrades, "_PATIENCE_SECONDS", 0.3)
    address = new_database()
    if address.startswith("sqlite"):
        address = str(tmp_path / "regalia.db")
    with closing(Database(str(shutil.copyfile(OLD_DATABASE, tmp_path / "sample.db")))) as sample:
        copies.back_up(sample, address)
    return address


def upgrade(address):
    with closing(Database(address)) as database:
        upgrades.upgrade(database)
    return rows_of(address)["alembic_version"] == [(known_revisions()[0],)]


def test_an_upgrade_first_keeps_a_private_copy_of_the_old_database(old, tmp_path, caplog):
    before = rows_of(old)
    assert upgrade(old)
    (copy,) = tmp_path.glob("*.schema-*")
    assert (rows_of(copy), copy.stat().st_mode & 0o077) == (before, 0)
    assert str(copy) in caplog.text
    copy.unlink()
    assert upgrade(old)
    assert not copy.exists()


def test_a_database_that_another_program_has_open_is_not_upgraded(old):
    before = rows_of(old)
    with closing(Database(old)) as older_server:
        older_server.check()
        with pytest.raises(BadOption, match="another program"):
            upgrade(old)
    assert rows_of(old) == before
    assert upgrade(old)


def test_without_a_copy_there_is_no_upgrade(old, monkeypatch):
    def fill_the_disk(*_):
        raise OSError("No space left on device")

    before = rows_of(old)
    monkeypatch.setattr(copies, "copy_to_file", fill_the_disk)
    with pytest.raises(BadOption, match=r"no copy of it could be made .* No space"):
        upgrade(old)
    assert rows_of(old) == before


def test_an_upgrade_that_fails_changes_nothing(old, monkeypatch):
    def fail_at_the_end(connection):
        upgrade_schema(connection)
        connection.exec_driver_sql("SELECT * FROM nowhere")

    before = rows_of(old)
    monkeypatch.setattr(upgrades, "upgrade_schema", fail_at_the_end)
    with pytest.raises(BadOption, match="nowhere"):
        upgrade(old)
    assert rows_of(old) == before


def test_a_newer_releases_database_is_left_alone(old):
    with closing(Database(old)) as database, database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(BadOption, match="written by a newer Regalia"):
        upgrade(old)


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True, scope="session")
def test_a_second_server_is_refused_before_it_upgrades(old):
    before = rows_of(old)
    with closing(Database(old)) as first:
        first.claim()
        with pytest.raises(BadOption, match="another Regalia is serving"):
            make_app(Settings(old))
    assert rows_of(old) == before


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True, scope="session")
def test_new_servers_that_start_together_do_not_stand_in_each_others_way(old, monkeypatch):
    monkeypatch.setattr(upgrades, "_PATIENCE_SECONDS", 20)
    with ThreadPoolExecutor(3) as threads:
        assert all(threads.map(upgrade, [old] * 3))


def test_a_mistyped_folder_is_not_made(tmp_path):
    with pytest.raises(BadOption, match="there is no folder"):
        make_app(Settings(str(tmp_path / "mistyped/regalia.db")))
    assert not any(tmp_path.iterdir())
