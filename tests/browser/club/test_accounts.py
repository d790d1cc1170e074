"""Signing in and out loses nothing, and an admin has what is needed to act."""

import json
import re

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, signed_in
from tests.browser.hands import tap
from tests.browser.way_in import play_now, set_up
from tests.support.club import admin, finished, player, table_of


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def sign_in(page, code):
    page.get_by_label("Code").fill(code)
    tap(button(page, "Sign in"))
    page.get_by_text("You are signed in").wait_for()


def test_signing_in_as_the_same_player_keeps_the_device_and_all_its_seats(server, devices):
    dana = player(server)
    table = server.table(guests=[dana.token, None])
    seats = {f"table.{table.id}": {"tokens": [*table.tokens.values()]}}
    page = devices.open_as(dana, "/sign-in", stored=seats)
    before = page.evaluate("({...localStorage})")
    sign_in(page, dana.post("/me/recovery")["code"])
    after = page.evaluate("({...localStorage})")
    assert {key: json.loads(after[key]) for key in before} == {
        key: json.loads(text) for key, text in before.items()
    }
    assert [device["is_this"] for device in dana.get("/me/account")["devices"]] == [True]


def test_a_device_that_was_signed_out_asks_before_it_becomes_a_new_player(server, devices):
    dana = player(server)
    phone = dana.another()
    dana.another()
    page = devices.open_as(phone, "/account")
    rows = page.get_by_role("listitem").locator("bdi")
    expect(rows).to_have_count(3)
    assert len(set(rows.all_inner_texts())) == 3
    tap(page.get_by_role("link", name="Regalia"))
    play = play_now(page)
    play.wait_for()
    dana.sign_out(phone)
    tap(play)
    expect(page.get_by_text("Sign in again, or go on as a new player")).to_be_visible()
    assert signed_in(page) is None
    tap(button(page, "Go on as a new player"))
    tap(play)
    page.locator(".screen").wait_for()
    assert signed_in(page) not in (None, dana.id)


def test_a_banned_player_takes_and_erases_their_data_from_a_new_device(server, devices):
    troll = player(server, "Troll")
    code = troll.post("/me/recovery")["code"]
    admin(server).act("ban", troll.id)
    page = devices.open("/sign-in")
    sign_in(page, code)
    with page.expect_download() as download:
        tap(button(page, "Download all my data"))
    assert troll.id in download.value.path().read_text()
    tap(button(page, "Erase my account"))
    page.get_by_label("I know that this cannot be undone").check()
    tap(button(page, "Erase my account"))
    page.get_by_text("Your account is erased").wait_for()
    assert troll.refusal("GET", "/me") == (401, "bad-guest")


def test_an_admin_reads_a_reports_chat_and_annuls_from_a_replay(server, devices):
    dana, troll, boss = player(server), player(server, "Troll"), admin(server)
    table = table_of(dana, troll)
    table.do("chat", 1, text="<b>an insult</b>")
    dana.post("/me/reports", player=troll.id, table=table.id, text="Rude")
    boss.act("close", table.id)
    page = devices.open_as(boss, "/admin", size=DESKTOP)
    expect(page.locator(".isReported").last).to_have_text(re.compile("Troll.*<b>an insult</b>"))

    game = finished(dana, troll)
    (replay,) = [own for own in server.get(f"/players/{dana.id}/tables")["tables"] if own["result"]]
    assert replay["id"] != game.id
    page.goto(f"{server.url}/replay/{replay['id']}")
    tap(button(page, "Table menu"))
    tap(page.get_by_role("link", name="Annul the rating"))
    tap(button(page, "Annul the rating"))
    page.get_by_text("Done, and logged").wait_for()
    act = boss.get("/admin/acts")["acts"][0]
    assert (act["kind"], act["subject"]) == ("annul", game.id)


def test_a_name_typed_for_a_seat_leaves_the_account_alone(server, devices):
    dana = player(server)
    page = set_up(devices, "splendor", dana, size=DESKTOP)
    page.locator("select").nth(1).select_option("here")
    for field, name in zip(page.get_by_placeholder("Name").all(), ("Grandpa", "Noa"), strict=True):
        field.fill(name)
    tap(button(page, "Start the game"))
    page.locator(".screen").wait_for()
    seats = server.get(f"/tables/{page.url.rpartition('/')[2]}")["seats"]
    assert {seat["name"] for seat in seats} == {"Grandpa", "Noa"}
    assert dana.get("/me")["name"] == "Dana"


def test_a_full_browser_says_so_and_stores_the_words_once_it_has_room(devices):
    page = devices.open("/account")
    page.evaluate("""() => {
        for (let size = 1 << 23, key = 0; size; ) {
            try { localStorage[`filler ${key++}`] = 'x'.repeat(size); } catch { size >>= 1; }
        }
    }""")
    page.get_by_label("Name").fill("Dana")
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot store anything more")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    other_tab.evaluate("localStorage.clear()")
    expect(page.get_by_role("alert")).to_have_count(0)
    other_tab.reload()
    expect(other_tab.get_by_label("Name")).to_have_value("Dana")
