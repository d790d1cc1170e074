"""A game has one result, which the table and the lists tell as soon as it is decided."""

import pytest
from playwright.sync_api import expect

import regalia
from tests.browser.devices import SMALL_PHONE, check_accessible, check_fits
from tests.browser.gestures import said, splendor
from tests.browser.hands import tap
from tests.support.club import finished, player, table_of
from tests.support.server import eventually
from tests.support.stored import plant

DAY = 86_400_000


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


@pytest.fixture
def won_on_time(server):
    """Ann has won, since Bob's time has run out, and it is her turn."""
    ann, bob = player(server, "Ann"), player(server, "Bob")
    terms = {"guests": [ann.id, bob.id], "clock": {"days": 1}, "age_ms": 2 * DAY, "moves": 3}
    table = plant(server, regalia.new("splendor", 2, 1), **terms)
    eventually(lambda: table.state()["result"])
    table.await_turn(0)
    return table, ann, bob


def test_a_win_on_time_is_announced_and_leaving_the_practice_is_no_resignation(
    devices, won_on_time
):
    table, ann, _ = won_on_time
    winner = devices.open_as(ann, "/games", size=SMALL_PHONE)
    expect(winner.locator("section", has_text="Finished games")).to_contain_text("Won")
    expect(winner.get_by_text("Your turn")).to_have_count(0)
    tap(winner.get_by_text("Won"))
    loser, watcher = devices.sit(table, 1, size=SMALL_PHONE), devices.sit(table)
    for page, title in [(winner, "You win!"), (loser, "Ann wins"), (watcher, "Ann wins")]:
        expect(page.locator("dialog h2")).to_have_text(said(title))
        late = "You" if page is loser else "Bob"
        expect(page.locator("dialog")).to_contain_text(said(f"{late} ran out of time"))
        expect(page.get_by_role("link", name="Replay and review")).to_be_in_viewport()
        expect(button(page, "Play on for practice")).to_have_count(int(page is not watcher))
    check_accessible(winner)
    check_fits(winner)

    for page in (loser, winner):
        tap(button(page, "Play on for practice"))
        expect(page.locator("dialog")).to_have_count(0)
    expect(loser.locator(".dock")).to_contain_text("The rest is practice")
    winner.reload()
    splendor(winner, None, "reserve deck 1")
    expect(loser.locator("h1")).to_have_text("Your turn")
    for name in ("Table menu", "Leave the practice", "Leave the practice"):
        tap(button(winner, name))
    for page, title in [(winner, "You win!"), (loser, "Ann wins")]:
        expect(page.locator("dialog h2")).to_have_text(said(title))
        assert "resigned" not in page.locator(".screen").inner_text()


def test_a_verdict_reaches_an_open_page_with_the_points_of_that_moment(server, devices):
    ann = player(server, "Ann")
    table = table_of(ann, seats=["human", "greedy"])
    table.play()
    table.await_turn(0)
    page = devices.sit(table, 0)
    for name in ("Hint", "Hint"):
        tap(button(page, name))
    expect(page.locator("dialog")).to_contain_text(said("You took help"))
    tap(button(page, "Play on for practice"))
    page.locator("[data-advice]").wait_for()
    while not (state := table.await_turn(0))["is_over"]:
        table.play(state["legal_moves"][-1])
    expect(page.locator("dialog")).to_contain_text("How the practice ended")
    expect(page.locator("dialog table").first.locator("strong")).to_have_text(["0", "0"])
    expect(page.locator("dialog .winner")).to_have_text(said("Scribe"))


def test_a_second_time_out_says_why_it_is_final(server, devices):
    table = server.table(clock={"seconds": 1}, rated=False)
    page = devices.sit(table, 0, size=SMALL_PHONE)
    expect(page.locator(".dock")).to_contain_text("You can come back, but only once")
    tap(button(page, "I’m back"))
    expect(page.locator(".dock")).to_contain_text("a second time. A player can come back only once")
    expect(page.locator(".dock button")).to_have_count(0)
    check_fits(page)


def test_the_offer_of_a_rematch_ends_when_it_is_taken(server, devices):
    table = finished(player(server), player(server))
    page = devices.sit(table, 1)
    tap(button(page, "Close"))
    table.do("rematch", 0)
    expect(page.locator(".dock")).to_contain_text("A rematch is on offer")
    table.do("rematch", 1)
    expect(page.locator(".dock")).to_contain_text("Game over")
    tap(button(page, "See the result"))
    expect(button(page, "Go to the rematch")).to_be_visible()
    expect(button(page, "Decline")).to_have_count(0)


def test_a_page_whose_rematch_was_called_off_is_told_of_the_next_offer(server, devices):
    table = finished(player(server), player(server))
    page = devices.sit(table, 0)
    tap(button(page, "Play again"))
    tap(button(page, "Call off the rematch"))
    page.get_by_text("The rematch was called off.").wait_for()
    offered = table.do("rematch", 1)["id"]
    tap(page.get_by_role("link", name="Go to the rematch"))
    tap(button(page, "Accept the rematch"))
    page.locator(".screen[data-seat]").wait_for()
    assert page.url.endswith(offered)


def test_a_list_shows_the_time_left_and_who_moves_at_a_shared_device(server, devices):
    dana = player(server)
    by_days = table_of(dana, player(server), clock={"days": 3})
    sitters = [{"seat": 0, "name": "Grandpa", "for_other": True}, {"seat": 1}]
    shared = dana.post("/tables", game="splendor", seats=["human"] * 2, join=sitters)
    page = devices.open_as(dana, "/", size=SMALL_PHONE)
    expect(page.locator(f"li a[href='t/{by_days.id}']")).to_contain_text(
        said("2 days 23 hours left")
    )
    expect(page.locator(f".due a[href='t/{shared['id']}']")).to_contain_text(
        said("Grandpa to move")
    )
