"""Failures look like failures, stopping is quick, and paths are taken as typed."""

import json
import random
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import httpx
import pytest

import regalia
from regalia.arena.entrant import read_entrant
from regalia.server.settings import read_public_url
from tests.support.games import finished
from tests.support.programs import ROOT
from tests.support.server import Server, eventually
from tests.support.thorough import thorough
from tests.support.warm import run

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's process tools")


def test_a_second_server_on_one_file_refuses(tmp_path):
    with Server(tmp_path / "regalia.db"):
        (tmp_path / "link.db").symlink_to(tmp_path / "regalia.db")
        result = run("serve", "--no-browser", "--port=0", f"--db={tmp_path / 'link.db'}")
    assert (result.returncode, "another Regalia is serving" in result.stderr) == (2, True)


def test_a_database_is_where_it_was_typed_or_where_the_first_release_put_it(tmp_path):
    with Server(tmp_path / "a%20b?.db") as server:
        table = server.table()
    (tmp_path / "old").mkdir()
    assert run("backup", tmp_path / "old/a b", "--db", tmp_path / "a%20b?.db").returncode == 0
    with Server(tmp_path / "old/a%20b?.db") as server:
        assert server.get(table.path)["status"] == "playing"
        assert "using the database" in server.output


def test_the_addresses_printed_for_every_interface_are_listened_on():
    from regalia.server.http import launch

    if not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    with launch._listen("::", 0) as listener:
        port = listener.getsockname()[1]
        for host in ("127.0.0.1", "localhost"):
            socket.create_connection((host, port), 2).close()


def test_a_local_proxy_is_trusted_on_every_interface_and_may_keep_its_connection(tmp_path):
    if not socket.has_dualstack_ipv6():
        pytest.skip("this machine has no IPv6")
    with (
        Server(tmp_path / "regalia.db", "--host=::", limits={"guests_per_hour": 1}) as server,
        closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as proxy,
    ):

        def make_guest(client):
            proxy.request("POST", "/api/guests", headers={"X-Forwarded-For": client})
            with proxy.getresponse() as response:
                response.read()
                return response.status

        assert [make_guest(f"192.0.2.{last}") for last in (1, 2, 1)] == [200, 200, 429]
        # By default, uvicorn closes a connection that has been idle for five seconds.
        time.sleep(5.5)
        assert make_guest("192.0.2.3") == 200


def test_a_listed_proxy_is_trusted_in_both_forms_of_its_address(monkeypatch):
    from regalia.server.http.launch import trusted_proxies

    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "192.0.2.0/24, 2001:db8::1")
    assert trusted_proxies() == ["192.0.2.0/24", "2001:db8::1", "::ffff:192.0.2.0/120"]
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*")
    assert trusted_proxies() == ["*"]


def test_a_server_answers_under_its_path_whether_or_not_a_proxy_takes_that_off(tmp_path):
    with Server(tmp_path / "regalia.db", "--public-url=https://example.org/club/") as server:
        for prefix in ("", "/club"):
            assert '<base href="/club/"' in server.http.get(f"{prefix}/games").text
            assert '<base href="/club/"' in server.http.get(f"{prefix}/t/abc/").text
            assert not server.http.get(f"{prefix}/api/health/").is_redirect
            assert server.http.get(f"{prefix}/api/health").is_success
        table = server.table(["human", "greedy"], join=False, options={"target": 1})
        link = f"{server.url}/club/t/{table.id}#invite={table.invite}"
        subprocess.run([sys.executable, ROOT / "examples/http_bot.py", link], check=True)


@pytest.mark.parametrize(
    "url", ["example.org", "http://x/a b", 'http://x/"', "http://x/api", "http://x?a"]
)
def test_a_public_address_that_cannot_work_is_refused(url):
    with pytest.raises(regalia.BadOption, match="must be like"):
        read_public_url(url)


def test_an_entrants_paths_are_taken_as_typed():
    path = "Runs/۲ “a”,b/Best–1.safetensors"
    assert read_entrant(f"master:network={path},nodes=۲").network == path
    typed = rf"cmd:{sys.executable} C:\bots\a.py my\ bot 'b\c' " + r'"d\\e f"'
    assert read_entrant(typed).command[1:] == (r"C:\bots\a.py", "my bot", r"b\c", r"d\\e f")
    assert path in run("play", "splendor", f"HARD:network={path}", "easy").stderr


def test_a_failing_bot_is_replaced_and_the_log_says_why(tmp_path):
    command = [sys.executable, "-m", "tests.support.broken"]
    with Server(tmp_path / "regalia.db", command=command) as server:
        table = server.table(["master", "human"])
        table.await_turn(1)
        told = [own for own in table.state(since=0)["events"] if own["type"] == "table-substitute"]
        assert [(own["bot"], own["cause"]) for own in told] == [
            ("greedy", "MemoryError"),
            ("random", "MemoryError"),
        ]
        assert "master failed at table" in server.output
        table.play()
        assert table.await_turn(1)["view"]["round"] == 2
        assert table.refusal("hint", 1) == (503, "bots-busy")
        assert not table.state()["practice"]


def test_a_crowd_of_spectators_costs_each_of_them_few_messages(tmp_path):
    with Server(tmp_path / "regalia.db") as server, ExitStack() as crowd:
        table, began = server.table(), time.monotonic()
        first, *_ = [crowd.enter_context(table.socket()) for _ in range(100)]
        while first.next("presence")["spectators"] < 100:
            pass
        told = sum(message["type"] == "presence" for message in first.heard)
        assert told <= 3 + 4 * (time.monotonic() - began)


@thorough
def test_a_very_long_game_opens_and_holds_up_no_hint(tmp_path):
    game = regalia.new("citadels", 8, 1, edition="2016", preset="cunning-agents")
    choose = random.Random(1).choice
    for _ in range(3100):
        legal = game.legal_moves()
        game.play(choose([move for move in legal if not move.startswith("build")] or legal))
    with Server(tmp_path / "regalia.db") as server, ThreadPoolExecutor() as threads:
        table = server.table(["human", "easy"])
        table.do("hint", 0)
        study = server.post("/studies", record=game.record())["id"]
        replay = threads.submit(server.http.get, f"/api/studies/{study}", timeout=120)
        hints = 0
        while not replay.done():
            hints += bool(table.do("hint", 0))
        frames = replay.result().json()["frames"]
    assert (len(frames), frames[-1]["view"], hints > 3) == (3101, game.view(None), True)


def test_a_stopping_server_answers_those_who_wait(tmp_path):
    with Server(tmp_path / "regalia.db") as server:
        table = server.table()
        version = table.state()["version"]
        with socket.create_connection(("127.0.0.1", server.port)) as waiting:
            waiting.sendall(
                f"GET /api{table.path}?since={version}&wait=30 HTTP/1.1\r\nHost: x\r\n\r\n".encode()
            )
            table.state()
            server.process.terminate()
            assert waiting.recv(100).startswith(b"HTTP/1.1 200")
        assert server.process.wait(20) == 0
        with pytest.raises(httpx.ConnectError):
            table.state()


@needs_linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_match_waits_for_no_game_and_reports_those_played(tmp_path, number):
    """From the second deal on, the outside bot would think for an hour."""
    (tmp_path / "bot.py").write_text(
        "import json, os, sys, time\n"
        "for line in sys.stdin:\n"
        f"    if len(os.listdir({str(tmp_path / 'games')!r})) >= 2:\n"
        f"        open({str(tmp_path / 'stuck')!r}, 'w').write(str(os.getpid()))\n"
        "        time.sleep(3600)\n"
        "    print(json.dumps({'move': json.loads(line)['legal_moves'][0]}), flush=True)\n"
    )
    bots = [f"cmd:{sys.executable} {tmp_path / 'bot.py'}", "greedy"]
    flags = ["--seconds=3600", "--workers=2", "--json", f"--records={tmp_path / 'games'}"]
    command = [sys.executable, "-m", "regalia", "arena", "splendor", *bots, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as match:
        eventually((tmp_path / "stuck").exists, 60)
        match.send_signal(number)
        match.send_signal(number)
        # The pipes close only once the workers and the outside bots have ended too.
        output, errors = match.communicate(timeout=60)
    assert (match.returncode, errors.strip(), json.loads(output)["games"] >= 2) == (
        130,
        b"Stopped early.",
        True,
    )


def test_an_illegal_move_in_a_record_names_its_game_for_the_page():
    with pytest.raises(regalia.IllegalMove) as caught:
        regalia.from_record(finished("citadels-2", 1).rewound().record() + "end")
    assert caught.value.details["game"] == "citadels"
