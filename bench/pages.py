"""The pages' weight, and how quickly they answer and draw with the CPU slowed four times.

python -m bench.pages [--taps N]
"""

import argparse
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import regalia
from tests.browser.devices import DESKTOP, PHONE, Devices, shown_version
from tests.browser.gestures import GESTURES, greedy
from tests.browser.hands import aim, tap, touch
from tests.browser.way_in import first_game
from tests.support import programs
from tests.support.server import Server
from tests.support.stored import plant

SLOWDOWN = 4
PROMPT_MS = 100
# The Event Timing API gives the time from a touch to the next paint, if that is 16 ms or more.
WATCH_TAPS = """() => {
    window.taps = {};
    new PerformanceObserver((list) => {
        for (const { interactionId: id, duration } of list.getEntries())
            if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
    }).observe({ type: 'event', durationThreshold: 16 });
}"""
WATCH_FRAMES = """() => {
    window.frameTimes = [];
    let last = performance.now();
    requestAnimationFrame(function tick() {
        frameTimes.push(-last + (last = performance.now()));
        requestAnimationFrame(tick);
    });
}"""


def slow_down(page):
    page.evaluate("document.fonts.ready")
    page.wait_for_timeout(1000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def in_mid_game(name, players, rounds):
    game, bot = regalia.new(name, players, 1), regalia.bot("greedy", 1)
    while game.view(None)["round"] < rounds:
        game.play(bot.choose(game))
    return game


def first_visit_kilobytes(devices, game, locale):
    page = devices.open(locale=locale)
    tap(first_game(page, game))
    page.locator(".dock.isActive").wait_for()
    page.wait_for_timeout(500)
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    page.close()
    return sum(sizes) / 1000


def tap_times(server, devices, name, players, size, count):
    table = plant(server, in_mid_game(name, players, 3))
    page, taps = devices.sit(table, 0, size=size, pace="normal"), 0
    slow_down(page)
    page.evaluate(WATCH_TAPS)

    def counted(locator):
        nonlocal taps
        spot = aim(locator)
        page.wait_for_timeout(500)
        touch(page, spot)
        # Playwright's queries run in the page, so one made now would slow the response to the tap.
        page.wait_for_timeout(300)
        taps += 1

    while taps < count and not (state := table.await_turn(*table.tokens))["is_over"]:
        if state["seat"]:
            table.play(greedy(state))
            continue
        while not page.locator(f'.screen[data-version="{state["version"]}"]').count():
            page.evaluate("document.querySelector('header [aria-keyshortcuts=S]')?.click()")
            page.wait_for_timeout(200)
        GESTURES[name](page, state, greedy(state), counted)
        table.state(since=state["version"], wait=20)
    slow = page.evaluate("Object.values(taps)")
    page.close()
    return sorted(slow + [16] * (taps - len(slow)))


def frame_times(server, devices, size):
    """A whole round of Citadels at the normal pace, as a spectator sees it."""
    table = plant(server, in_mid_game("citadels", 8, 7))
    page = devices.sit(table, size=size, pace="normal")
    slow_down(page)
    page.evaluate(WATCH_FRAMES)
    while (state := table.await_turn(*table.tokens))["view"]["round"] == 7:
        shown_version(page, table.play(greedy(state))["version"])
        page.wait_for_timeout(300)
    times = page.evaluate("frameTimes")
    page.close()
    return sorted(times)


def tap_summary(times):
    prompt = sum(time < PROMPT_MS for time in times)
    return (
        f"{prompt} of {len(times)} taps under {PROMPT_MS} ms ({prompt / len(times):.1%}),"
        f" median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=60, help="for each game on each screen")
    count, all_taps = parser.parse_args().taps, []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "regalia.db"), limits={"absence_seconds": 3600}) as server,
        sync_playwright() as playwright,
        Devices(playwright.chromium.launch(executable_path=programs.chromium()), server) as devices,
    ):
        for game in GESTURES:
            sizes = {
                locale: round(first_visit_kilobytes(devices, game, locale))
                for locale in ("en", "fa", "he")
            }
            print(f"first visit to {game}, KB: {sizes}")
        for screen, size in (("phone", PHONE), ("desktop", DESKTOP)):
            for game, players in (("splendor", 4), ("citadels", 8)):
                times = tap_times(server, devices, game, players, size, count)
                print(f"{screen}, {game}: {tap_summary(times)}", flush=True)
                all_taps += times
            times = frame_times(server, devices, size)
            print(
                f"{screen}, {len(times)} frames of an eight-seat round: slowest {times[-1]:.0f} ms,"
                f" {sum(taken > 50 for taken in times)} over 50"
            )
        print(f"in all: {tap_summary(all_taps)}")


if __name__ == "__main__":
    main()
