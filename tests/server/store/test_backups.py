"""A backup is whole, private and kept, or absent with an error. A restore loses nothing."""

import os
import re
import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from regalia import BadOption
from regalia.server.store import copies, private_files
from regalia.server.store.database import Database
from tests.support.club import player, table_of
from tests.support.server import Server
from tests.support.stored import OLD_DATABASE, rows_of
from tests.support.warm import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX's permissions")


@pytest.fixture
def source(tmp_path):
    with closing(Database(str(shutil.copyfile(OLD_DATABASE, tmp_path / "source.db")))) as opened:
        yield opened


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / "folder").mkdir()
    return made


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def restore(backup, path):
    with closing(Database(str(path))) as target:
        return copies.restore(backup, target)


def remains_of_kills(folder, work):
    """The folder as a kill would leave it, before each step by which `work` changes its files."""
    remains = []

    def noting(step):
        def noted(*arguments, **options):
            remains.append(folder.with_name(f"killed-{len(remains)}"))
            shutil.copytree(folder, remains[-1], copy_function=copy_file)
            return step(*arguments, **options)

        return noted

    copy_file = shutil.copyfile
    with pytest.MonkeyPatch.context() as patch:
        for module, name in [(os, "replace"), (os, "unlink"), (os, "fsync"), (shutil, "copyfile")]:
            patch.setattr(module, name, noting(getattr(module, name)))
        work()
    return remains


def crash_with_a_change_in_the_log(path):
    """Leaves a database whose last change is only in its write-ahead log."""
    live = shutil.copyfile(OLD_DATABASE, path.parent.with_name("live.db"))
    with closing(sqlite3.connect(live, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("INSERT INTO studies VALUES ('latest', 'record')")
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{live}{suffix}", f"{path}{suffix}")
    return rows_of(live)


def test_a_scheduled_backup_of_a_live_server_is_restored_whole(new_database, tmp_path):
    with Server(new_database()) as server:
        dana = player(server)
        table, key = table_of(dana, player(server)), server.get("/push")
        kept = table.play()
        with closing(Database(server.database)) as live:
            backup, _ = copies.back_up_in_turn(live, tmp_path / "backups", 2)
        table.play()
        with pytest.raises(BadOption, match=r"another Regalia is serving|already holds data"):
            restore(backup, server.database)
        server.kill()
        if server.database.startswith("postgresql"):
            server.database = new_database()
        assert "Restored 1 table" in run("restore", backup, "--db", server.database).stdout
        server.start()
        assert (table.state(0)["view"], server.get("/push")) == (kept["view"], key)
        assert server.get(table.path, dana.another().sit(table.id))["seat"] == 0
        assert table.play()["version"] > kept["version"]


@pytest.mark.parametrize(
    ("keep", "kept_years"), [(1, []), (2, [2021]), (3, [2020, 2021]), (4, [2020, 2021, 2999])]
)
def test_the_new_copy_is_kept_whatever_dates_the_others_have(source, folder, keep, kept_years):
    (folder / "regalia-mine.db").touch()
    for year in (2020, 2021, 2998, 2999):
        (folder / f"regalia-{year}0101-000000.db").touch()
    made, _ = copies.back_up_in_turn(source, folder, keep)
    others = [f"regalia-{year}0101-000000.db" for year in kept_years]
    assert names_in(folder) == sorted([made.name, "regalia-mine.db", *others])
    assert rows_of(made) == rows_of(source.path)
    assert {mode_of(folder / name) for name in [made.name, *others]} == {0o600}


def test_a_backup_replaces_nothing_but_an_empty_file(source, folder):
    (folder / "notes.txt").write_text("mine")
    (empty := folder / "empty.db").touch(0o644)
    with pytest.raises(BadOption, match="already holds data"):
        copies.back_up(source, str(folder / "notes.txt"))
    copies.back_up(source, str(empty))
    assert ((folder / "notes.txt").read_text(), mode_of(empty)) == ("mine", 0o600)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's process tools")
@pytest.mark.parametrize("room", [40_000, 120_000])
def test_a_backup_that_fills_the_disk_is_absent_and_removes_no_other(source, folder, room):
    import resource

    (folder / "regalia-20200101-000000.db").touch()
    result = subprocess.run(
        [sys.executable, "-m", "regalia", "backup", folder, "--keep=1", "--db", source.path],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert (result.returncode, names_in(folder)) == (2, ["regalia-20200101-000000.db"])
    assert re.fullmatch("error: no backup was made: disk .*\n", result.stderr)


def test_a_killed_backup_leaves_a_whole_copy_and_the_next_clears_its_parts(source, folder):
    shutil.copyfile(source.path, folder / "regalia-20200101-000000.db")
    remains = remains_of_kills(folder, lambda: copies.back_up_in_turn(source, folder, 1))
    with_parts = [left for left in remains if any(left.glob("*.part"))]
    for left in remains:
        assert {str(rows_of(copy)) for copy in left.glob("*.db")} == {str(rows_of(source.path))}
    assert with_parts
    for left in with_parts:
        with private_files.draft_in(left):
            pass
        assert not any(left.glob("*.part"))


def test_a_backup_leaves_the_parts_of_one_that_is_running(source, folder):
    with private_files.draft_in(folder) as running:
        copies.back_up(source, str(folder / "copy.db"))
        assert running.exists()
    assert names_in(folder) == ["copy.db"]


def test_a_killed_restore_leaves_the_old_database_or_the_restored_one(source, folder):
    before = crash_with_a_change_in_the_log(path := folder / "regalia.db")
    backup = source.path.read_bytes()
    remains = remains_of_kills(folder, lambda: restore(source.path, path))
    assert source.path.read_bytes() == backup
    found = [rows_of(left / "regalia.db") for left in remains]
    assert {str(rows) for rows in found} == {str(before), str(rows_of(source.path))}
    (aside,) = folder.glob("regalia.db.before-*")
    assert (rows_of(aside), mode_of(aside), mode_of(path)) == (before, 0o600, 0o600)


def test_a_crashed_database_serves_as_a_backup_with_its_log(folder):
    rows = crash_with_a_change_in_the_log(folder / "crashed.db")
    restore(folder / "crashed.db", folder / "new/regalia.db")
    assert rows_of(folder / "new/regalia.db") == rows


def test_a_damaged_database_is_replaced_and_kept(source, folder):
    (path := folder / "regalia.db").write_bytes(b"damaged" * 1000)
    _, aside = restore(source.path, path)
    assert (rows_of(path), aside.read_bytes()) == (rows_of(source.path), b"damaged" * 1000)


def test_a_restore_refuses_a_damaged_backup_and_a_database_that_is_open(source, folder):
    before = crash_with_a_change_in_the_log(path := folder / "regalia.db")
    (cut := folder / "cut.db").write_bytes(source.path.read_bytes()[:20_000])
    with pytest.raises(BadOption, match="no sound backup"):
        restore(cut, path)
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("SELECT * FROM tables").fetchall()
        with pytest.raises(BadOption, match="another program has it open"):
            restore(source.path, path)
    assert rows_of(path) == before


def test_no_command_migrates_a_database_and_exports_are_private(source, tmp_path):
    before = rows_of(source.path)
    assert run("export", tmp_path / "records", "--db", source.path).returncode == 0
    assert "serve it once" in run("admin", "players", "--db", source.path).stderr
    assert rows_of(source.path) == before
    assert {mode_of(path) for path in (tmp_path / "records").iterdir()} == {0o600}


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True, scope="session")
def test_the_live_database_is_private(server):
    path = server.database.removeprefix("sqlite:///")
    assert {mode_of(Path(path + suffix)) for suffix in ("", "-wal", "-shm")} == {0o600}


@pytest.mark.parametrize(("mode", "served_as"), [(0o644, 0o600), (0o660, 0o660)])
def test_a_database_that_everyone_could_read_is_closed(source, mode, served_as):
    source.path.chmod(mode)
    source.make_private()
    assert mode_of(source.path) == served_as
