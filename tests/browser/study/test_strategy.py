"""The strategy guides' pages: reading a chapter, and trying its position."""

import json

import pytest
from playwright.sync_api import expect

from regalia.analysis import shipped
from regalia.analysis.given import open_record
from tests.browser.devices import SMALL_PHONE, check_accessible, check_fits
from tests.browser.gestures import GESTURES
from tests.browser.hands import tap
from tests.support.thorough import variation


def chapters_of(game):
    return json.loads(shipped.strategy(game))["chapters"]


def play(page, game, position, key):
    table = open_record(position["record"])
    state = {"seat": table.to_move, "view": table.view(table.to_move)}
    GESTURES[game](page, state, position[key])


def status(page, name):
    return page.locator(f'[data-status="{name}"]')


@pytest.mark.parametrize(("game", "locale"), [("splendor", "fa"), variation("citadels", "he")])
def test_a_guide_keeps_intervals_and_its_command_behind_how_we_know(devices, game, locale):
    page = devices.open(f"/strategy/{game}", size=SMALL_PHONE, locale=locale)
    sections = page.locator("[data-chapter]")
    expect(sections).to_have_count(len(chapters_of(game)))
    command = sections.first.locator("code")
    expect(command).to_be_hidden()
    tap(sections.first.locator("summary"))
    expect(command).to_be_visible()
    expect(command).to_contain_text(f"regalia survey {game}")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    check_accessible(page)


@pytest.mark.parametrize(("game", "at"), [variation("splendor", 4), ("citadels", 4)])
def test_a_position_tells_the_tempting_move_from_the_answer(devices, game, at):
    chapter, following = chapters_of(game)[at : at + 2]
    position = chapter["position"]
    page = devices.open(f"/strategy/{game}", size=SMALL_PHONE)
    tap(page.locator(f'[data-chapter="{chapter["name"]}"] a.primary'))
    play(page, game, position, "instead")
    expect(status(page, "failed")).to_contain_text(
        f"{position['chances'][position['instead']]:.0%}"
    )
    tap(page.get_by_role("button", name="Try again"))
    play(page, game, position, "answer")
    expect(status(page, "solved")).to_contain_text(f"{position['chances'][position['answer']]:.0%}")
    check_fits(page)
    tap(page.get_by_role("link", name="Next chapter"))
    expect(page.locator(f"#chapter-{following['name']}")).to_be_in_viewport()


@pytest.mark.parametrize("game", [variation(game) for game in GESTURES])
def test_every_answer_can_be_played_on_the_page(devices, server, game):
    page = devices.open(f"/strategy/{game}", size=SMALL_PHONE)
    for chapter in chapters_of(game):
        page.goto(f"{server.url}/strategy/{game}/{chapter['name']}")
        play(page, game, chapter["position"], "answer")
        expect(status(page, "solved"), chapter["name"]).to_be_visible()
        check_fits(page)
