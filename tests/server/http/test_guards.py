import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.server import Server, eventually
from tests.support.thorough import postgresql_when_thorough, thorough

OTHER_SITE = "http://elsewhere.example"


def test_other_sites_pages_are_turned_away(server):
    table = server.table()
    with pytest.raises(InvalidStatus, match="403"), table.socket(origin=OTHER_SITE):
        pass
    with table.socket(origin=server.url) as own:
        assert own.next("state")["id"] == table.id
    assert server.http.post("/api/guests", headers={"Origin": OTHER_SITE}).status_code == 403


def test_pages_come_with_a_strict_policy(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    # The engine that runs in a browser is WebAssembly. No JavaScript may be made from text.
    assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
    assert server.http.get("/assets/..%2f..%2fapp.py").status_code == 404


def test_names_lose_the_marks_that_could_reorder_their_neighbours(server):
    table = server.table(join=False)
    table.join(" \u202eevil\u2069\n<b>\x00 ")
    table.join("علی\u200cرضا")
    assert [seat["name"] for seat in table.state()["seats"]] == ["evil <b>", "علی\u200cرضا"]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b'\xef\xbb\xbf{"name": "Dana"}', 200, None),
        (b'{"name": "' + b"x" * 25 + b'"}', 422, "text-too-long"),
        (b'{"name": "' + b"x" * 20_000 + b'"}', 413, "request-too-large"),
        (b'{"name": "\\ud800"}', 422, "bad-request"),
        (b'{"nmae": "x"}', 422, "bad-request"),
        (b"[" * 10_000, 422, "bad-request"),
    ],
    ids=range(6),
)
def test_a_bad_body_is_refused_by_name(server, body, status, code):
    response = server.http.post("/api/guests", content=body)
    assert (response.status_code, response.json().get("code")) == (status, code)


def test_a_socket_survives_nonsense_but_not_a_message_past_the_limit(server):
    with server.table().socket(0) as client:
        client.connection.send("nonsense")
        assert client.next("error")["code"] == "bad-request"
        client.send(type="ping", padding="x" * 20_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            client.next("pong")


@postgresql_when_thorough
def test_each_limit_refuses_quickly_and_says_which(new_database):
    limits = {
        "tables_per_hour": 2,
        "chats_per_minute": 1,
        "sockets_per_address": 2,
        "requests_per_minute": 30,
    }
    with Server(new_database(), limits=limits | {"waiting_bots": 1}, bot_seconds=20) as server:
        table = server.table()
        server.table(["master", "master"])

        def code(*seats):
            return server.call("POST", "/tables", game="splendor", seats=seats).json()["code"]

        assert code("human", "human") == "too-many-tables"
        eventually(lambda: code("human", "easy") == "bots-busy")
        with_bot = {"game": "splendor", "seats": ["human", "easy"]}
        elsewhere = {"X-Forwarded-For": "192.0.2.1"}
        assert server.http.post("/api/tables", json=with_bot, headers=elsewhere).is_success
        assert [table.refusal("chat", 0, text="hi")[0] for _ in range(2)] == [200, 429]
        with ExitStack() as sockets:
            for _ in range(2):
                sockets.enter_context(table.socket()).next("state")
            with pytest.raises(ConnectionClosed, match="4429"), table.socket() as third:
                third.next("state")
        refused = eventually(lambda: (r := server.call("GET", "/health")).is_error and [r])[0]
        assert (refused.json()["code"], refused.headers["retry-after"]) == (
            "too-many-requests",
            "2",
        )


@thorough
def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(server):
    table = server.table()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with (
        table.socket(sock=narrow, max_queue=1, close_timeout=0.1) as stalled,
        table.socket(0) as player,
    ):
        stalled.next("state")
        assert player.next("presence")["spectators"] == 1
        for _ in range(3000):
            table.do("undo", 0, version=table.play()["version"])
            while (
                not player.heard[-1].get("reset")
                or player.heard[-1]["version"] < table.state()["version"]
            ):
                player.next("state")
            if any(message.get("spectators") == 0 for message in player.heard):
                return
            del player.heard[:-1]
        pytest.fail("the stalled client was never dropped")


@thorough
def test_schemathesis_finds_no_server_error(server, tmp_path):
    table = server.table()
    (tmp_path / "schemathesis.toml").write_text(
        f'headers = {{ Authorization = "Bearer {table.tokens[0]}" }}\n'
        f'[parameters]\n"path.table_id" = "{table.id}"\n"query.wait" = 0\n'
    )
    checks = "not_a_server_error,response_schema_conformance,status_code_conformance"
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    flags = [f"--checks={checks}", "--max-examples=6", "--seed=1", "--phases=coverage,fuzzing"]
    result = subprocess.run(command + flags, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert int(re.search(r"Tested: (\d+)", result.stdout)[1]) >= 25
