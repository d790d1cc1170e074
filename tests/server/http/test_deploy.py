"""The files in deploy/, as far as they can run without systemd or a public name."""

import configparser
import os
import shlex
import shutil
import ssl
import string
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest
from websockets.sync.client import connect

from tests.cli.test_cli import run
from tests.support.programs import ROOT
from tests.support.server import Server, Socket, eventually, free_port
from tests.support.thorough import thorough

DEPLOY = ROOT / "deploy"
pytestmark = thorough


def arguments_of(unit, folder, **variables):
    """What the unit passes to `regalia`, with its data in this folder."""
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(DEPLOY / unit)
    line = string.Template(parser["Service"]["ExecStart"]).substitute(variables)
    return shlex.split(line.replace("/var/lib/regalia", str(folder)))[1:]


@contextmanager
def caddy(program, folder, site, upstream):
    """On loopback, with a certificate from its own authority, which only this test trusts."""
    options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects"]
    own = "\n".join(["{", *options, "default_bind 127.0.0.1", "}", ""])
    text = (DEPLOY / "Caddyfile").read_text().replace("games.example.org", site)
    (folder / "Caddyfile").write_text(own + text.replace(":8421", f":{upstream}"))
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with subprocess.Popen([program, "run"], cwd=folder, env=homes) as process:
        try:
            root = folder / "caddy/pki/authorities/local/root.crt"
            eventually(lambda: [*folder.glob("caddy/certificates/local/*/*.crt")])
            yield ssl.create_default_context(cafile=root)
        finally:
            process.terminate()


def test_a_game_goes_on_through_caddy_an_upgrade_and_a_restore(tmp_path):
    if not (program := shutil.which("caddy")):
        pytest.skip("Caddy is not installed")
    site = f"localhost:{free_port()}"
    flags = arguments_of("regalia.service", tmp_path, PUBLIC_URL=f"https://{site}", FLAGS="")[1:]
    flags[flags.index("8421")] = str(free_port())
    database, secret = tmp_path / "regalia.db", {"REGALIA_CLUB_CODE": "open sesame"}
    with (
        Server(database, *flags, env=secret, limits={"guesses_per_hour": 2}) as server,
        caddy(program, tmp_path, site, server.port) as trust,
    ):
        server.http = httpx.Client(
            base_url=f"https://{site}", verify=trust, trust_env=False, timeout=30
        )
        server.http.headers["Origin"] = f"https://{site}"

        def page():
            with suppress(httpx.TransportError):
                return server.http.get("/")

        assert "max-age" in eventually(page).headers["strict-transport-security"]
        assert server.refusal("GET", "/games") == (401, "club-only")
        cookie = server.call("POST", "/club", code="opensesame").headers["set-cookie"]
        assert "Secure" in cookie
        table, passed = server.table(), {"Cookie": cookie.partition(";")[0]}
        address = f"wss://{site}/api{table.path}/ws"
        with connect(
            address, ssl=trust, proxy=None, origin=f"https://{site}", additional_headers=passed
        ) as link:
            (socket := Socket(link)).send(type="hello", tokens=[table.tokens[1]])
            socket.next("state")
            table.play()
            assert socket.next("state")["to_move"] == 1

        server.process.terminate()
        assert server.process.wait(20) == 0
        with ThreadPoolExecutor(1) as thread:
            moving = thread.submit(table.play)
            server.start()
            kept = moving.result()

        assert (
            run(*arguments_of("regalia-backup.service", tmp_path), "--db", database).returncode == 0
        )
        table.play()
        server.kill()
        assert run("restore", *(tmp_path / "backups").iterdir(), "--db", database).returncode == 0
        server.start()
        assert table.state(1)["view"] == kept["view"]

        # Caddy tells the true address, whatever a client claims.
        claims = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(3)]
        guesses = [server.http.post("/api/club", json={"code": "x"}, headers=own) for own in claims]
        assert [own.status_code for own in guesses] == [403, 403, 429]


def test_systemd_finds_no_fault_in_the_units(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    program = os.path.join(os.path.dirname(sys.executable), "regalia")
    for unit in DEPLOY.glob("regalia*"):
        (tmp_path / unit.name).write_text(
            unit.read_text().replace("/opt/regalia/bin/regalia", program)
        )
    command = ["systemd-analyze", "verify", *tmp_path.iterdir()]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert (checked.returncode, "regalia" in checked.stderr) == (0, False), checked.stderr
