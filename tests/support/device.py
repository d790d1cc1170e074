"""Runs the tests' own functions in the build for devices, which `make site` writes."""

import inspect
import json
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support import games

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build/device"


def bundle(source: Path, output: Path, platform: str) -> Path:
    esbuild = ROOT / "web/node_modules/.bin/esbuild"
    options = ["--bundle", "--format=esm", f"--platform={platform}", "--log-level=warning"]
    subprocess.run([esbuild, *options, source, f"--outfile={output}"], check=True)
    return output


def program(function, *arguments) -> str:
    """Python whose value is the function's result as JSON. It brings the function's module."""
    module = inspect.getmodule(function)
    return f"""
import json, sys, types
games = sys.modules[{games.__name__!r}] = types.ModuleType("games")
exec({inspect.getsource(games)!r}, vars(games))
names = {{"__name__": "on_device"}}
exec({inspect.getsource(module)!r}, names)
json.dumps(names[{function.__name__!r}](*{arguments!r}))
"""


def value_of(answer: dict):
    assert "error" not in answer, answer["error"]
    return json.loads(answer["value"])


def natively(function, *arguments):
    return json.loads(json.dumps(function(*arguments)))


class InNode:
    """One Python of the given role, in a process of Node's."""

    def __init__(self, role: str, folder: Path):
        script = bundle(ROOT / "tests/device/in_node.ts", folder / "in_node.mjs", "node")
        # Optimising the WebAssembly would take longer than these short runs.
        self.process = subprocess.Popen(
            ["node", "--liftoff-only", script, role, BUILD],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def call(self, function, *arguments):
        print(json.dumps(program(function, *arguments)), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        assert line, "Node ended, and its error is in the captured output"
        return value_of(json.loads(line))


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Serves a folder as a plain static host does, and yields its address."""

    class Files(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def write_page(folder: Path) -> Path:
    """Writes a page that runs tests/device/in_browser.ts."""
    bundle(ROOT / "tests/device/in_browser.ts", folder / "page.js", "browser")
    (folder / "device").symlink_to(BUILD)
    (folder / "index.html").write_text(
        '<!doctype html><script type="module" src="page.js"></script>'
    )
    return folder
