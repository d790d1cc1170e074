"""Names, chat and what a host is told."""

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, SMALL_PHONE, signed_in
from tests.browser.gestures import piece, said
from tests.browser.hands import tap
from tests.browser.way_in import set_up
from tests.server.club.test_invitations import inviting
from tests.support.club import finished, player, table_of


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def names_at(server, page):
    page.locator(".screen").wait_for()
    return {seat["name"] for seat in server.get(f"/tables/{page.url.split('/')[-1]}")["seats"]}


def test_names_typed_for_seats_leave_the_account_alone(server, devices):
    page = set_up(devices, "splendor", size=SMALL_PHONE)
    page.locator("select").nth(1).select_option("here")
    for at, name in enumerate(["Grandpa", "Noa"]):
        page.get_by_placeholder("Name").nth(at).fill(name)
    tap(button(page, "Start the game"))
    assert names_at(server, page) == {"Grandpa", "Noa"}
    assert server.get(f"/players/{signed_in(page)}")["name"] is None

    dana, table = player(server), table_of(player(server, "Omid"), seats=["human"] * 2)
    page = devices.open_as(dana, f"/t/{table.id}#invite={table.invite}")
    page.get_by_label("Your name").fill("Dee")
    tap(button(page, "Join"))
    assert (names_at(server, page), dana.get("/me")["name"]) == ({"Omid", "Dee"}, "Dana")


def test_a_new_name_shows_at_once_and_spoils_no_choice(server, devices):
    table = table_of(player(server), omid := player(server, "Omid"))
    table.do("chat", 1, text="hello")
    page = devices.sit(table, 0, size=DESKTOP)
    tap(piece(page, "token:red"))
    omid.do("PATCH", "/me", name="Omar")
    expect(page.locator(".rivals")).to_contain_text("Omar")
    expect(page.get_by_role("group", name="Chat")).to_have_text("Omar: hello")
    expect(page.locator("[data-move='take red red']")).to_be_visible()


def test_a_listed_tables_chat_is_for_its_players_and_its_host(server, devices):
    host = player(server)
    table = table_of(host, seats=["human"] * 3, listed=True)
    table.join(None)
    table.do("chat", 1, text="back soon")
    table.do("leave", 1)
    stranger = devices.open(f"/t/{table.id}")
    expect(stranger.get_by_role("group", name="Chat")).to_contain_text("Only the players")
    page = devices.open_as(host, f"/t/{table.id}")
    tap(button(page, said("Remove seat A")))
    button(page, "Join").wait_for()
    page.reload()
    expect(page.get_by_role("group", name="Chat")).to_have_text("Guest: back soon")
    expect(page.get_by_label("Invite link")).to_be_visible()
    page.goto(f"{server.url}/games")
    tap(page.locator(f"a[href='t/{table.id}']"))
    button(page, "Call off this table").wait_for()
    table.server.post(f"{table.path}/close", table.host)
    expect(page.get_by_text("has been called off")).to_be_visible()
    expect(page.get_by_role("group", name="Chat")).to_have_text("Guest: back soon")
    assert "back soon" not in stranger.content()


def test_a_rematch_shares_the_chat_and_what_was_read_of_it(server, devices):
    table = finished(player(server), player(server, "Omid"))
    table.do("chat", 1, text="again?")
    page = devices.sit(table, 0)
    tap(button(page, "Play again"))
    expect(page.get_by_role("group", name="Chat")).to_have_text("Omid: again?")
    table.do("chat", 1, text="coming")
    expect(page.get_by_role("group", name="Chat")).to_contain_text("Omid: coming")
    table.do("rematch", 1)
    page.locator("header button:has(.chat)").wait_for()
    expect(page.locator("header button:has(.chat) .count")).to_have_count(0)


def test_a_host_is_told_who_declined_and_that_a_full_table_waits(server, devices):
    host, bob = player(server), player(server, "Bob")
    declined, full = inviting(host, bob), inviting(host, bob)
    server.post(f"{declined.path}/leave", bob.sit(declined.id))
    server.post(f"{full.path}/accept", bob.sit(full.id))
    page = devices.open_as(host, "/", size=SMALL_PHONE)
    expect(page.locator(f".due a[href='t/{full.id}']")).to_contain_text("Ready to start")
    tap(page.locator("section.due").get_by_text(said("Bob has declined")))
    expect(page.get_by_text(said("Bob has declined. Invite someone else"))).to_be_visible()


def test_a_device_whose_seat_has_moved_is_not_called_late(server, devices):
    table = table_of(player(server), seats=["human"] * 2)
    link = f"{server.url}/t/{table.id}#invite={table.invite}"
    old = devices.open(link)
    tap(button(old, "Join"))
    for name in ("Table menu", "Move to another device"):
        tap(button(old, name))
    code = old.locator("dialog input").input_value().partition("transfer=")[2]
    player(server).post(f"{table.path}/claim", code=code)
    old.locator(".screen:not([data-seat])").wait_for()
    expect(old.get_by_text("no longer holds that seat")).to_be_visible()
    old.goto(f"{server.url}/games")
    old.goto(link)
    old.locator(".screen").wait_for()
    assert "began without you" not in old.content()
