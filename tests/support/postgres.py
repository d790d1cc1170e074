"""A real PostgreSQL in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psycopg

from tests.support.server import eventually, free_port


class Postgres:
    def __init__(self, programs):
        self._programs = programs
        self._folder = Path(tempfile.mkdtemp(prefix="regalia-postgres-"))
        self._names = (f"test{number}" for number in count())
        # PostgreSQL will not run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._run(
            "initdb",
            "--username=regalia",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, encoding="UTF8"):
        base, name = f"postgresql://regalia@127.0.0.1:{self._port}", next(self._names)
        with psycopg.connect(f"{base}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{base}/{name}"

    @contextmanager
    def pooled(self, pgbouncer, address, mode):
        """The address of the same database behind a PgBouncer on loopback."""
        port, users, settings = free_port(), self._folder / "users", self._folder / "pgbouncer.ini"
        users.write_text('"regalia" ""\n')
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = {users}\npool_mode = {mode}\n"
        )
        pooled = address.replace(f":{self._port}/", f":{port}/")

        def answers():
            with suppress(psycopg.OperationalError), psycopg.connect(pooled):
                return True

        with subprocess.Popen([pgbouncer, "--quiet", settings], user=self._user) as process:
            try:
                eventually(answers)
                yield pooled
            finally:
                process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)
