"""The build for devices in Chromium: its size, its start, its speed and its memory.

`python -m bench.device`, after `make site`.
"""

import gzip
import json
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from bench import device_work
from tests.support import device, programs

_STARTS = 3
_ROUNDS = 5
_GAMES = 10


def call(page: Page, role: str, function, *arguments, where: str = "run"):
    given = [role, device.program(function, *arguments)]
    return device.value_of(page.evaluate(f"given => {where}(...given)", given))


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


def print_starts(browser: Browser, address: str) -> None:
    """Chromium can slow only a page's own thread, so the slowed start runs there."""
    cases = [("host", device_work.open_table, 1), ("host", device_work.open_table, 4)]
    for role, work, slowdown in [*cases, ("thinker", device_work.first_move, 1)]:
        seconds = []
        for _ in range(_STARTS):
            with new_page(browser, address) as page:
                session = page.context.new_cdp_session(page)
                session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                began = perf_counter()
                call(page, role, work, where="run" if slowdown == 1 else "runHere")
                seconds.append(perf_counter() - began)
        print(f"{role} starts in {median(seconds):.2f} s at 1/{slowdown} of the speed", flush=True)


def print_speeds(page: Page) -> None:
    for game in ("splendor", "citadels"):
        rounds = []
        # The first two rounds, in which the browser optimises the code, are left out.
        for _ in range(2 + _ROUNDS):
            theirs = call(page, "thinker", device_work.simulations_a_second, game)
            rounds.append((theirs, device_work.simulations_a_second(game)))
        theirs, ours = map(median, zip(*rounds[2:], strict=True))
        print(f"{game}: {theirs:,.0f} simulations a second, {theirs / ours:.2f} of {ours:,.0f}")


def _megabytes() -> int:
    """The largest renderer is our page's, and holds its workers."""
    children = psutil.Process().children(recursive=True)
    renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return round(max(renderer.memory_full_info().pss for renderer in renderers) / 1e6)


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
