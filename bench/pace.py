"""How long a round of Citadels against four bots keeps a player waiting, by pace and level.

python -m bench.pace [--rounds N] [--paces PACE ...] [--levels LEVEL ...]
"""

import argparse
import statistics
import tempfile
import time
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

import regalia
from regalia.server.settings import Settings
from tests.browser.devices import Devices
from tests.browser.gestures import greedy
from tests.support import programs
from tests.support.server import Server
from tests.support.stored import plant

BOTS = 4
IS_SHOWN = """(version) => document.querySelector(`.screen[data-version="${version}"]`)"""


def round_waits(server, devices, pace, level, rounds):
    """For each round, the seconds from the player's moves until the page asks for the next.

    The first round is left out, since the bots load their networks in it.
    """
    game = regalia.new("citadels", BOTS + 1, 1)
    table = plant(server, game, seats=["human", *[level] * BOTS])
    page = devices.sit(table, 0, pace=pace)
    waits = dict.fromkeys(range(1, rounds + 2), 0.0)
    state = table.await_turn(0)
    while (number := state["view"]["round"]) in waits:
        move, began = greedy(state), time.monotonic()
        table.do("moves", 0, version=state["version"], move=move)
        state = table.await_turn(0)
        page.wait_for_function(IS_SHOWN, arg=state["version"], timeout=120_000)
        waits[number] += time.monotonic() - began
    page.close()
    return list(waits.values())[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 6), default=5)
    parser.add_argument("--paces", nargs="+", default=["instant", "fast", "normal"])
    parser.add_argument("--levels", nargs="+", default=["medium", "master"])
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "regalia.db"), bot_seconds=Settings.bot_seconds) as server,
        sync_playwright() as playwright,
        Devices(playwright.chromium.launch(executable_path=programs.chromium()), server) as devices,
    ):
        for level, pace in product(asked.levels, asked.paces):
            waits = round_waits(server, devices, pace, level, asked.rounds)
            print(
                f"{level}, {pace}: {statistics.mean(waits):.1f} s a round,"
                f" from {min(waits):.1f} to {max(waits):.1f} over {len(waits)} rounds",
                flush=True,
            )


if __name__ == "__main__":
    main()
