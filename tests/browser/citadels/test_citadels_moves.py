"""Every legal move of Citadels can be made from what the page points to, and no other is made."""

import random
import re
from functools import cache
from pathlib import Path

import pytest

import regalia
from tests.browser.citadels.test_prompts import played_moves
from tests.browser.devices import DESKTOP, SMALL_PHONE
from tests.browser.gestures import button, locate
from tests.browser.hands import tap
from tests.citadels.tables import EDITIONS, Table, seat
from tests.support.stored import plant
from tests.support.thorough import variation

REACH = Path(__file__).with_name("reach.js").read_text()
# "Pay 0" and "Build for -1". A zero that follows a colon is a count, as in "religious: 0".
NONSENSE = re.compile(r"(?<!: )(?<![\w/])(0|[-−]\d+)\b")


def subjects(game):
    """What a decision puts to the test: its verbs, its character and the districts that it uses."""
    legal, position = game.legal_moves(), game.position()
    step, player = position["agenda"][0]["step"], position["players"][game.to_move]
    found = {f"{step}: {locate(move, 0)[0]}" for move in legal}
    if step == "turn":
        found.add(position["options"]["characters"][position["called"] - 1])
        found |= {card for card in player["hand"] if f"build {card}" in legal}
        found |= {f"holding {card}" for card in player["hand"] if card == "secret-vault"}
    return found


@cache
def decisions(edition, games):
    """Positions from seeded games, by what each puts to the test."""
    found, choose = {}, random.Random(1).choice
    for seed in range(games):
        game = regalia.new("citadels", 2 + seed % 7, seed, edition=edition, preset="random")
        seen = set()
        while not game.is_over:
            # Positions are slow to write, so only a new mix of moves is looked at.
            if (mix := frozenset(locate(move, 0)[0] for move in game.legal_moves())) not in seen:
                seen.add(mix)
                found.setdefault(frozenset(subjects(game)), game.position())
            game.play(choose(game.legal_moves()))
    # Random play never empties a hand beside the Park, and seldom builds the dearest districts.
    strolling = Table(seat("king", city="park"), edition=edition).call("king")
    districts = sorted(EDITIONS[edition]["districts"])
    builders = [
        Table(seat("king", 9, " ".join(districts[start : start + 12])), edition=edition)
        for start in range(0, len(districts), 12)
    ]
    made = [table.call("king").play("gather coins") for table in builders]
    for table in [*made, strolling.play("gather coins, end")]:
        found[frozenset(subjects(table.game))] = table.game.position()
    return found


def covering(found):
    """A few of the positions that still put everything to the test."""
    left, chosen = set().union(*found), []
    while left:
        chosen.append(max(found, key=lambda tested: len(tested & left)))
        left -= chosen[-1]
    return chosen


@pytest.mark.parametrize("edition", [variation("classic"), "2016"])
def test_the_walk_meets_every_character_and_district(edition):
    met = {subject.removeprefix("holding ") for subject in set().union(*decisions(edition, 70))}
    # The Witch has no ordinary turn: she gathers and names a character.
    cards = {*EDITIONS[edition]["characters"], *EDITIONS[edition]["districts"]} - {"witch"}
    assert met >= cards | {"bewitch: bewitch"}
    own = {
        "classic": {"graveyard: use graveyard", "search-deck: keep", "give-tribute: give coin"},
        "2016": {"theater: use theater", "turn: use necropolis", "turn: borrow", "spend: spend"},
    }
    assert met >= own[edition] | {"turn: use armory", "turn: use museum", "park: use park"}


@pytest.mark.parametrize(
    ("edition", "size", "extra"),
    [
        ("2016", SMALL_PHONE, 0),
        variation("classic", SMALL_PHONE, 0),
        *[variation(edition, size, 150) for edition in EDITIONS for size in (SMALL_PHONE, DESKTOP)],
    ],
)
def test_the_page_points_to_every_legal_move(server, devices, edition, size, extra):
    found, chance = decisions(edition, 70), random.Random(2)
    page = devices.open(size=size)
    for tested in covering(found) + chance.sample(list(found), extra):
        game = regalia.from_position(found[tested], chance="manual")
        table = plant(server, game)
        devices.move_to(page, table, game.to_move)
        page.locator(".dock.isActive").wait_for()
        page.locator(".held button, .hand p").first.wait_for()
        reach = page.evaluate(REACH)
        assert set(reach["found"]) == set(game.legal_moves()), sorted(tested)
        said = re.sub("[\u2068\u2069]", "", " ".join(reach["said"]))
        assert not NONSENSE.search(said), said
        if ways := {move: taps for move, taps in reach["found"].items() if taps}:
            move = chance.choice(sorted(ways))
            assert made_by(ways[move], move, page, server, table) == [move]


def made_by(taps, move, page, server, table):
    version = page.locator(".screen").get_attribute("data-version")
    for selector in taps:
        page.locator(selector).first.dispatch_event("click")
    if button(page, f"{move} anyway").count():
        tap(button(page, f"{move} anyway"))
    page.locator(f'.screen[aria-busy=false]:not([data-version="{version}"])').wait_for()
    return [played for played in played_moves(server, table) if not played.startswith("deal ")]
