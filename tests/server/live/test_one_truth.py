"""Lists, offers and ratings say what the table knows."""

import pytest

import regalia
from tests.support.server import eventually
from tests.support.stored import plant


@pytest.fixture
def guests(server):
    return [server.post("/guests")["token"] for _ in range(3)]


def listed(server, guest, status="active"):
    return {
        own["id"]: own for own in server.get("/me/tables", guest=guest, status=status)["tables"]
    }


def test_a_moved_seat_is_listed_on_its_new_device_and_rates_the_old_guest(server, guests):
    old, rival, new = guests
    table = server.table(guests=guests)
    table.play()
    table.play()
    code = table.do("transfer", 0)["code"]
    table.tokens[0] = server.post(f"{table.path}/claim", guest=new, code=code)["token"]
    assert (listed(server, old), listed(server, new)[table.id]["my_seats"]) == ({}, [0])
    table.do("resign", 0)
    changes = [listed(server, guest, "over")[table.id]["rating_change"] for guest in guests]
    assert (changes[0] < 0 < changes[1], changes[2]) == (True, None)
    rematch = table.do("rematch", 1)["id"]
    assert (rematch in listed(server, new), rematch in listed(server, old)) == (True, False)
    assert rematch in listed(server, rival)


@pytest.mark.parametrize("way", ["decline", "close"])
def test_a_rematch_that_is_called_off_is_no_longer_on_offer(server, guests, way):
    table = server.table(guests=guests)
    table.do("resign", 0)
    first = table.do("rematch", 0)["id"]
    assert server.get(f"/tables/{first}")["rematch_of"] == table.id
    server.post(f"/tables/{first}/{way}", table.tokens[1] if way == "decline" else table.host)
    assert (table.state()["rematch"], listed(server, guests[0])) == (None, {})
    assert table.do("rematch", 1)["id"] != first


def test_only_a_rematch_can_be_declined(server):
    table = server.table(["human"] * 2, join=False)
    table.join("Dana")
    assert table.refusal("decline", 0) == (403, "host-only")


def test_a_hint_in_a_rated_game_is_a_loss_at_once(server, guests):
    table = server.table(["human", "easy"], guests=guests)
    table.play()
    assert table.await_turn(0)["at_stake"]
    table.do("hint", 0)
    state, (own, _) = table.state(), server.get(f"{table.path}/ratings")["ratings"]
    assert (state["practice"], state["at_stake"], state["status"]) == (True, False, "playing")
    assert own["after"] < own["before"]
    assert table.do("resign", 0)["result"]["winners"] == [1]
    assert server.get("/me", guest=guests[0])["ratings"][0]["games"] == 1


@pytest.mark.parametrize("help_", ["hint", "undo"])
def test_help_is_free_only_until_the_player_has_a_rating(server, guests, help_):
    def take_help(table):
        state = table.await_turn(0)
        assert state["at_stake"]
        concedes = server.get(f"{table.path}/help", table.tokens[0])["concedes"]
        body = {"version": state["version"], "practice": True} if help_ == "undo" else {}
        table.do(help_, 0, **body)
        state = table.state(0)
        assert (state["practice"], state["rated"], bool(state["result"])) == (True, *[concedes] * 2)
        return concedes

    first, resigned, begun_early = (
        server.table(["human", "level-1"], guests=guests) for _ in "abc"
    )
    for table in (first, resigned, begun_early):
        table.play()
        table.await_turn(0)
    assert not take_help(first)
    resigned.do("resign", 0)
    assert take_help(begun_early)
    assert server.get("/me", guest=guests[0])["ratings"][0]["games"] == 2


def test_the_server_settles_a_deserted_game_by_itself(server):
    made = [server.post("/guests") for _ in range(2)]
    ids = [guest["id"] for guest in made]
    table = plant(server, regalia.new("splendor"), guests=ids, age_ms=8 * 86_400_000, moves=2)
    (rating,) = eventually(lambda: server.get("/me", guest=made[0]["token"])["ratings"])
    assert (rating["wins"], table.state()["seats"][0]["conceded"]) == (0, "absence")
