"""Starts `python -m MODULE` as a fork of a process that has already imported the server.

The imports take most of a server's start, and the tests start about a hundred servers. A fork is a
process like any other: it takes signals, starts workers, and ends as Python does. Those that
multiprocessing's fork server makes would skip the exit handlers and share a resource tracker.
"""

import atexit
import gc
import json
import os
import runpy
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import NamedTemporaryFile

_PRELOADED = (
    "regalia.cli",
    "regalia.server.http.launch",
    "loky",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
)
_asking = threading.Lock()


def start(command, output, errors, env):
    """Runs a command, which appends to these two open files. The result works like a `Popen`."""
    # Python reads these while it starts and imports, which is too early for a fork.
    shapes_imports = any(
        name.startswith(("PYTHON", "REGALIA_UNCOMPILED")) and value != os.environ.get(name)
        for name, value in env.items()
    )
    # The benchmarks measure a server that started as a user's does.
    can_fork = sys.platform == "linux" and "PYTEST_CURRENT_TEST" in os.environ
    if shapes_imports or not can_fork or command[:2] != [sys.executable, "-m"]:
        return subprocess.Popen(command, stdout=output, stderr=errors, env=env)
    arguments, files = [*map(str, command[2:])], [os.devnull, output.name, errors.name]
    return _Fork(_ask(arguments=arguments, files=files, env=dict(env), folder=os.getcwd()))


def run(*arguments):
    """Runs the `regalia` command to its end, and returns its status and output."""
    command = [sys.executable, "-m", "regalia", *map(str, arguments)]
    with NamedTemporaryFile("a") as output, NamedTemporaryFile("a") as errors:
        process = start(command, output, errors, os.environ)
        try:
            status = process.wait(60)
        finally:
            process.kill()
        said = (Path(file.name).read_text(encoding="utf-8") for file in (output, errors))
        return subprocess.CompletedProcess(command, status, *said)


class _Fork:
    def __init__(self, pid):
        self.pid, self.returncode = pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=None):
        began = time.monotonic()
        while self.poll() is None:
            if timeout is not None and time.monotonic() - began > timeout:
                raise subprocess.TimeoutExpired(f"process {self.pid}", timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent():
    """The process that forks. It ends when its input is closed."""
    process = subprocess.Popen(
        [sys.executable, "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(__file__).parents[2],
        text=True,
    )
    atexit.register(process.stdin.close)
    return process


def _ask(**request):
    with _asking:
        print(json.dumps(request), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


def _answer_requests():
    """Returns only in a fork, with the request that made it."""
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            has_ended, status = os.waitpid(request["poll"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if has_ended else None
        elif not (answer := os.fork()):
            return request
        print(json.dumps(answer), flush=True)
    sys.exit()


def _become(arguments, files, env, folder):
    for number, path in enumerate(files):
        opened = os.open(path, os.O_RDWR | os.O_APPEND)
        os.dup2(opened, number)
        os.close(opened)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    gc.enable()
    sys.argv = arguments
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    # After Ctrl-C, the tests still need this process in order to stop their servers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    # The fork meets the same error, and has somewhere to print it.
    with suppress(Exception):
        for module in _PRELOADED:
            import_module(module)
    gc.freeze()
    _become(**_answer_requests())
