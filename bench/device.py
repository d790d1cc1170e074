"""The build for devices in Chromium: its size, its start, its speed and its memory.

`python -m bench.device`, after `make site`.
"""

import gzip
import json
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from bench import device_work
from tests.support import device, programs

_STARTS = 3
_ROUNDS = 8
# The browser optimises the code during these, so they do not count.
_WARMING_ROUNDS = 3
_GAMES = 10


def call(page: Page, role: str, function, *arguments):
    given = [role, device.program(function, *arguments)]
    return device.value_of(page.evaluate("given => run(...given)", given))


@contextmanager
def new_page(browser: Browser, address: str):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        yield page


def print_sizes() -> None:
    manifest = json.loads((device.BUILD / "device.json").read_text())
    for role, parts in manifest["roles"].items():
        names = [piece["name"] for part in parts for piece in manifest["parts"][part]]
        files = [(device.BUILD / name).read_bytes() for name in names]
        plain = sum(map(len, files))
        gzipped = sum(min(len(file), len(gzip.compress(file))) for file in files)
        print(f"{role}: {plain / 1e6:.1f} MB, or {gzipped / 1e6:.1f} MB with its scripts gzipped")


def _renderer() -> psutil.Process:
    """The largest renderer is our page's, and holds its workers."""
    children = psutil.Process().children(recursive=True)
    renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return max(renderers, key=lambda renderer: renderer.memory_info().rss)


def _cpu_seconds(process: psutil.Process) -> float:
    """Over all its threads, among them those that compile WebAssembly."""
    times = process.cpu_times()
    return times.user + times.system


def _megabytes() -> int:
    return round(_renderer().memory_full_info().pss / 1e6)


def print_starts(browser: Browser, address: str) -> None:
    for role, work in (("host", device_work.open_table), ("thinker", device_work.first_move)):
        starts = []
        for _ in range(_STARTS):
            with new_page(browser, address) as page:
                began = perf_counter()
                call(page, role, work)
                starts.append((perf_counter() - began, _cpu_seconds(_renderer())))
        waited, used = map(median, zip(*starts, strict=True))
        print(f"{role} starts in {waited:.1f} s, and uses {used:.1f} s of CPU time", flush=True)


def print_speeds(page: Page) -> None:
    def speed(process: psutil.Process, search: Callable[[str], int], game: str) -> float:
        before = _cpu_seconds(process)
        return search(game) / (_cpu_seconds(process) - before)

    call(page, "thinker", device_work.first_move)
    in_browser = (_renderer(), partial(call, page, "thinker", device_work.search))
    native = (psutil.Process(), device_work.search)
    for game in ("splendor", "citadels"):
        rounds = [(speed(*in_browser, game), speed(*native, game)) for _ in range(_ROUNDS)]
        theirs, ours = map(median, zip(*rounds[_WARMING_ROUNDS:], strict=True))
        print(f"{game}: {theirs:,.0f} simulations a second, {theirs / ours:.2f} of {ours:,.0f}")


def print_memory(page: Page) -> None:
    print(f"Memory: {_megabytes()} MB empty, and after each game:", end=" ", flush=True)
    call(page, "host", device_work.open_table)
    for seed in range(_GAMES):
        record = call(page, "thinker", device_work.play, ("splendor", "citadels")[seed % 2], seed)
        call(page, "host", device_work.replay, record)
        print(_megabytes(), end=" ", flush=True)
    print()


def main() -> None:
    print_sizes()
    with (
        tempfile.TemporaryDirectory() as folder,
        device.served(device.write_page(Path(folder))) as address,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=programs.chromium()) as browser,
    ):
        print_starts(browser, address)
        with new_page(browser, address) as page:
            print_speeds(page)
        with new_page(browser, address) as page:
            print_memory(page)


if __name__ == "__main__":
    main()
