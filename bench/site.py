"""The site with no server, in Chromium: its weight, its start, and its frames while a bot thinks.

make site && python -m bench.site
"""

import gzip
import statistics
import threading
import time
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.device.site import (
    SITE,
    StaticHost,
    await_offline_copy,
    await_turn,
    go_to,
    make_move,
    play,
    start_game,
    until,
    visit,
)
from tests.browser.devices import PHONE, Devices
from tests.support import programs

SLOWDOWN = 4
STARTS = 3
TURNS = 10
_RUNNING_SECONDS = 0.005
# Each time is in milliseconds from the start of the page's loading.
WATCH_START = """{
    window.times = {};
    setInterval(() => {
        if (document.querySelector('.screen')) times.shown ??= performance.now();
        if (window.latest) times.playable ??= performance.now();
    }, 10);
}"""
WATCH_FRAMES = """() => {
    window.frames_ = [];
    let [last, wasThinking] = [performance.now(), false];
    requestAnimationFrame(function tick() {
        const [now, isThinking] = [performance.now(), !latest.legal_moves.length];
        if (wasThinking && isThinking) frames_.push(now - last);
        [last, wasThinking] = [now, isThinking];
        requestAnimationFrame(tick);
    });
}"""


def compressed_size(paths):
    """What a host that compresses text would send. The engine's pieces are compressed already."""
    files = {SITE / (path.partition("?")[0] or "index.html") for path in paths}
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


def browser_processes():
    return [one for one in psutil.Process().children(recursive=True) if "chrom" in one.name()]


@contextmanager
def slowed():
    """Chromium's own throttling spares workers, so this stops its processes most of the time."""
    is_done = threading.Event()

    def throttle(processes):
        while not is_done.is_set():
            for change, seconds in (("suspend", SLOWDOWN - 1), ("resume", 1)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        getattr(process, change)()
                time.sleep(seconds * _RUNNING_SECONDS)

    thread = threading.Thread(target=throttle, args=[browser_processes()])
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()


def first_visit(devices, host):
    host.is_cut = lambda path: "/engine/" in path and not path.endswith(".json")
    page = visit(devices, size=PHONE)
    page.locator("main a").first.wait_for()
    go_to(page, "learn/splendor")
    page.locator("main h2").first.wait_for()
    page.evaluate("document.fonts.ready")
    print(f"first visit, home and rules: {compressed_size(host.served) / 1e3:.0f} KB")
    host.is_cut = lambda _: False
    await_offline_copy(page)
    print(f"all that is kept offline: {compressed_size(host.served) / 1e6:.1f} MB")
    return page


def starts(page, label):
    found = []
    for _ in range(STARTS):
        page.reload()
        found.append(until(page, "() => times.playable && times.shown && times"))
        # The second worker starts after the first, and must not slow the next start.
        page.wait_for_timeout(2 * found[-1]["playable"])
    shown, playable = (statistics.median(one[key] for one in found) for key in found[0])
    print(f"  {label}: {', '.join(found[0])} after {shown / 1e3:.2f} s and {playable / 1e3:.2f} s")


def frames(page):
    page.evaluate(WATCH_FRAMES)
    for _ in range(TURNS):
        make_move(page, state := await_turn(page))
        until(page, f"() => latest.version > {state['version']}")
    times = sorted(page.evaluate("frames_"))
    long = sum(frame > 50 for frame in times)
    print(
        f"  while bots think: {long} of {len(times)} frames over 50 ms; longest {times[-1]:.0f} ms"
    )


def main():
    with sync_playwright() as playwright, StaticHost() as host:
        browser = playwright.chromium.launch(
            executable_path=programs.chromium(), args=["--disable-gpu"]
        )
        with Devices(browser, host) as devices:
            page = first_visit(devices, host)
            page.context.add_init_script(WATCH_START)
            host.is_cut = lambda _: True
            for game in ("splendor", "citadels"):
                print(game)
                start_game(page, game)
                play(page, 2)
                frames(page)
                await_turn(page)
                renderers = [
                    one
                    for one in browser_processes()
                    if "--type=renderer" in " ".join(one.cmdline())
                ]
                memory = max(one.memory_full_info().pss for one in renderers)
                print(f"  the tab's process holds {memory / 1e6:.0f} MB")
                starts(page, "from the cache")
                with slowed():
                    starts(page, f"slowed {SLOWDOWN} times")


if __name__ == "__main__":
    main()
