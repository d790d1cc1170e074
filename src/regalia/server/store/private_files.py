"""Files that only their owner can read, and that get their name only once they are whole."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock

_OWNER_ONLY = 0o600
# SQLite keeps the latest changes in these, beside the database.
LOG_SUFFIXES = ("-wal", "-shm", "-journal")


def create(path: Path) -> None:
    """An empty file, unless one is there. SQLite gives its logs the same permissions."""
    with suppress(FileExistsError):
        path.touch(_OWNER_ONLY, exist_ok=False)


def restrict(path: Path) -> None:
    """Makes a database private if everyone can read it. Access for a group is left as it is."""
    for suffix in ("", *LOG_SUFFIXES):
        file = Path(f"{path}{suffix}")
        # The file may be another user's, or on a disk that has no permissions.
        with suppress(OSError):
            if file.stat().st_mode & stat.S_IRWXO:
                file.chmod(_OWNER_ONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # On macOS, fsync leaves the data in the drive's cache. Network disks refuse this call.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty private file, which is removed afterwards unless it has been published."""
    _remove_abandoned_drafts(folder)
    workplace = Path(mkdtemp(".part", "regalia-", folder))
    try:
        with FileLock(workplace / "lock"):
            create(draft := workplace / "copy")
            yield draft
    finally:
        shutil.rmtree(workplace, ignore_errors=True)


def _remove_abandoned_drafts(folder: Path) -> None:
    """Deletes the drafts' folders whose locks are free, which killed processes left behind."""
    # The second form is from releases that named the folder after its target.
    drafts = folder.glob("*????????.part/copy")
    for workplace in {*folder.glob("regalia-????????.part/"), *(path.parent for path in drafts)}:
        # A lock that is held raises an OSError too, so its folder is left alone.
        with suppress(OSError):
            with FileLock(workplace / "lock", timeout=0):
                for suffix in (*LOG_SUFFIXES, ""):
                    (workplace / f"copy{suffix}").unlink(missing_ok=True)
            (workplace / "lock").unlink(missing_ok=True)
            workplace.rmdir()


def publish(draft: Path, path: Path) -> None:
    """Gives the draft its name in one step, and returns once a power cut could not undo that."""
    _sync(draft, os.O_RDWR)
    # SQLite would apply an earlier file's log to this one, and damage it.
    for suffix in LOG_SUFFIXES:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    draft.replace(path)
    # Windows cannot open a folder, and some network disks cannot sync one.
    with suppress(OSError):
        _sync(path.parent, os.O_RDONLY)
