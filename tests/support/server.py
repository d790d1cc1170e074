"""A real `regalia serve` process, and a small client for it."""

import os
import re
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from socket import create_server

import httpx
import orjson
from websockets.sync.client import connect

from tests.support import warm

ROOMY = {"requests_per_minute": 10**8, "tables_per_hour": 10**8, "guests_per_hour": 10**8}
# The first release, which the benchmarks also start, lacks these limits.
ROOMY_CLUB = dict.fromkeys(
    ["guesses_per_hour", "invitations_per_hour", "reports_per_hour", "megabytes_per_day"], 10**8
)


def eventually(check, seconds=20):
    """The first true answer of `check`."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.03)
    return answer


def free_port():
    with create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    SEEDED = (sys.executable, "-m", "tests.support.seeded")

    def __init__(
        self,
        database,
        *flags,
        limits=None,
        bot_seconds=0,
        command=None,
        roomy=ROOMY | ROOMY_CLUB,
        env=None,
    ):
        self.database = str(database)
        self.port = 0
        self._env = os.environ | (env or {})
        self._command = command or [sys.executable, "-m", "regalia"]
        self.flags = [*flags, f"--bot-seconds={bot_seconds}"]
        self.flags += [
            f"--limit={name}={value}" for name, value in (roomy | (limits or {})).items()
        ]
        self._output = tempfile.NamedTemporaryFile("a")  # noqa: SIM115
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def start(self):
        """Starts it, and after a stop on the same port again."""
        seen = len(self.output)
        arguments = ["serve", "--no-browser", f"--port={self.port}", f"--db={self.database}"]
        command = [*self._command, *arguments, *self.flags]
        self.process = warm.start(command, self._output, self._output, self._env)

        def port():
            assert self.process.poll() is None, self.output
            return re.search(r"is at http://.*:(\d+)", self.output[seen:])

        self.port = int(eventually(port, 60)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        with open(self._output.name) as file:
            return file.read()

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024

    def workers(self):
        """The ids of its worker processes."""
        children = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        found = []
        for child in (own for path in children for own in path.read_text().split()):
            with suppress(OSError):
                if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                    found.append(int(child))
        return found

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.output, self.output

    def call(self, method, path, token=None, guest=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {"Regalia-Guest": guest} if guest else {}
        arguments = {"params": body} if method == "GET" else {"json": body}
        return self.http.request(method, f"/api{path}", headers=headers, **arguments)

    def get(self, path, token=None, **query):
        return self.call("GET", path, token, **query).raise_for_status().json()

    def post(self, path, token=None, **body):
        return self.call("POST", path, token, **body).raise_for_status().json()

    def refusal(self, method, path, token=None, **body):
        response = self.call(method, path, token, **body)
        return response.status_code, response.json().get("code")

    def admin(self, *arguments):
        """Runs `regalia admin` on this server's database."""
        return warm.run("admin", *arguments, f"--db={self.database}")

    def table(self, seats=("human", "human"), game="splendor", join=True, guests=None, **terms):
        table = Table(self, self.post("/tables", game=game, seats=seats, **terms))
        for seat, kind in enumerate(seats):
            if join and kind == "human":
                table.join(f"P{seat}", guests and guests[seat])
        return table


class Table:
    def __init__(self, server, made):
        self.server = server
        self.id, self.invite, self.host = made["id"], made["invite"], made["host_token"]
        self.path = f"/tables/{self.id}"
        self.tokens = {}

    def join(self, name, guest=None):
        seated = self.server.post(f"{self.path}/join", name=name, invite=self.invite, guest=guest)
        self.tokens[seated["seat"]] = seated["token"]
        return seated["token"]

    def state(self, seat=None, **query):
        return self.server.get(self.path, self.tokens.get(seat), **query)

    def send(self, action, seat, /, **body):
        """The response, whether or not the request was taken."""
        return self.server.call("POST", f"{self.path}/{action}", self.tokens.get(seat), **body)

    def do(self, action, seat, /, **body):
        response = self.send(action, seat, **body)
        assert response.is_success, response.text
        return response.json()

    def refusal(self, action, seat, /, **body):
        response = self.send(action, seat, **body)
        return response.status_code, response.json().get("code")

    def play(self, move=None):
        """Plays for whoever is to move; by default their first legal move."""
        state = self.state(self.state()["to_move"])
        move = move or state["legal_moves"][0]
        return self.do("moves", state["seat"], version=state["version"], move=move)

    def await_turn(self, *seats):
        """The state of whichever of these seats is next to move, or the final state."""
        deadline = time.monotonic() + 60
        state = self.state(seats[0])
        while not (state["legal_moves"] or state["is_over"]):
            assert time.monotonic() < deadline, "the turn did not come"
            if state["to_move"] in seats and state["to_move"] != state["seat"]:
                state = self.state(state["to_move"])
            else:
                state = self.state(seats[0], since=state["version"], wait=5)
        return state

    @contextmanager
    def socket(self, *seats, server=None, since=0, **options):
        address = f"ws://127.0.0.1:{(server or self.server).port}/api{self.path}/ws"
        with connect(address, proxy=None, **options) as connection:
            socket = Socket(connection)
            socket.send(type="hello", tokens=[self.tokens[seat] for seat in seats], since=since)
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, **message):
        self.connection.send(orjson.dumps(message).decode())

    def next(self, kind):
        while True:
            self.heard.append(orjson.loads(self.connection.recv(20)))
            if self.heard[-1]["type"] == kind:
                return self.heard[-1]
