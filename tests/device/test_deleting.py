"""Deleting a game from a device."""

from tests.device.phone import Page
from tests.device.test_study import resigned_game, review


def test_a_deleted_game_leaves_nothing_and_takes_nothing_else(phone, tab):
    def studied_game():
        page = resigned_game(tab, 8)
        review(tab, page.id)
        tab.post("/practice/games", study=page.id, seat=0)
        return page

    studied_game()
    before, me = dict(phone.stored), tab.get("/me")
    page = studied_game()
    assert tab.get("/me") != me
    for _ in range(2):
        tab.post("/device/delete", id=page.id)
    assert (phone.stored, tab.get("/me")) == (before, me)
    assert tab.refusal("GET", page.path) == "table-not-found"


def test_a_damaged_game_can_be_deleted(phone, tab):
    page = tab.table()
    phone.stored[f"log/{page.id}"] = "[["
    tab.post("/device/delete", id=page.id)
    assert not phone.stored


def test_a_friends_name_goes_with_the_last_of_their_games(phone, tab):
    first = tab.table(["human", "human"], names=["Dana", "Omid"])
    first.do("resign")
    rematch = Page(tab, first.do("rematch")["id"], first.tokens)
    tab.post("/device/delete", id=first.id)
    assert [seat["name"] for seat in tab.get(rematch.path)["seats"]] == ["Omid", "Dana"]
    assert rematch.do("decline")["status"] == "closed"
    tab.post("/device/delete", id=rematch.id)
    assert [*phone.stored] == ["name/me"]


def test_a_game_whose_rematch_was_deleted_can_have_another(tab):
    first = tab.table()
    first.do("resign")
    rematch = Page(tab, first.do("rematch")["id"], first.tokens)
    rematch.do("resign")
    tab.post("/device/delete", id=rematch.id)
    again = tab.get(f"/tables/{first.do('rematch')['id']}")
    assert (again["status"], again["result"]) == ("playing", None)


def test_another_tab_that_shows_the_game_is_told_and_cannot_bring_it_back(phone, tab):
    page = tab.table()
    page.await_turn()
    phone.open_tab().post("/device/delete", id=page.id)
    assert page.next("error")["code"] == "table-not-found"
    key = page.send_move()
    assert (page.next("error")["key"], phone.stored) == (key, {})
