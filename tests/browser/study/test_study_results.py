"""What a replay tells of a game's result, and a study at its real size."""

import pytest
from playwright.sync_api import expect

import regalia
from regalia.analysis.study_file import read_study
from regalia.core.game import declare
from regalia.core.result import make_result
from tests.analysis.test_study_file import outline
from tests.browser.devices import DESKTOP, SMALL_PHONE, check_fits
from tests.browser.hands import tap
from tests.browser.study.test_board import button
from tests.server.study.test_study_limits import most_moves
from tests.support.thorough import thorough, variation


@pytest.mark.parametrize(
    ("forfeit", "words"), [("help", "took help"), variation("time", "ran out of time")]
)
def test_who_forfeits_and_then_wins_on_points_has_lost_in_the_replay(
    server, devices, forfeit, words
):
    game, bot = regalia.new("splendor", seed=1), regalia.bot("greedy", 1)
    while not game.is_over:
        game.play(bot.choose(game))
    (ahead,) = game.winners
    names, places, forfeits = ["Bob"] * 2, [1] * 2, [None] * 2
    names[ahead], places[ahead], forfeits[ahead] = "Ann", 2, forfeit
    record = declare(game, make_result([0, 0], places, forfeits, "forfeit")).record(names)
    study = server.post("/studies", record=record)["id"]
    page = devices.open(f"/replay/{study}#move=999", size=SMALL_PHONE)
    expect(page.locator("[data-result] strong")).to_contain_text("Bob")
    expect(page.locator("[data-result]")).to_contain_text(words)
    check_fits(page)
    tap(button(page, "See the result"))
    expect(page.locator("dialog .winner")).to_contain_text("Bob")
    expect(page.locator("dialog")).to_contain_text("played on for practice")


@thorough
def test_a_study_of_2000_commented_moves_is_saved_and_downloaded(server, devices):
    guest = server.post("/guests")
    nodes = [node | {"comment": "یک نکته"} for node in most_moves()["nodes"][:2000]]
    tree = most_moves() | {"nodes": nodes}
    study = server.post("/boards", guest=guest["token"], tree=tree)["id"]
    stored = {"guest": guest, "board-engine": False}
    page = devices.open(f"/board/{study}", size=DESKTOP, stored=stored)
    page.get_by_label("Comment on this move").fill("From the start")
    tap(button(page, "Table menu"))
    page.locator("[data-kept=true]").wait_for()
    with page.expect_download() as download:
        tap(button(page, "Save the study as a file"))
    for kept in (
        server.get(f"/boards/{study}")["tree"],
        read_study(download.value.path().read_bytes()),
    ):
        assert outline(kept) == outline(tree | {"comment": "From the start"})
