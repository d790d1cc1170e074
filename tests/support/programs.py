"""Finds the outside programs that tests use. As a command, it fails if the named one is missing."""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def chromium():
    for name in ("chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


def headless_shell():
    """Chromium without its windows, which costs far less to run. It shows no notifications."""
    return shutil.which("chromium-headless-shell")


def postgres():
    """The folder of PostgreSQL's server programs."""
    on_path = [Path(path).resolve()] if (path := shutil.which("initdb")) else []
    installed = [
        *Path("/usr/lib/postgresql").glob("*/bin/initdb"),
        ROOT / ".venv/postgres/bin/initdb",
    ]
    return next((path.parent for path in on_path + installed if path.exists()), None)


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


if __name__ == "__main__":
    finders = {own.__name__: own for own in (chromium, headless_shell, postgres, pgbouncer)}
    sys.exit(not finders[sys.argv[1]]())
