import pytest

from tests.splendor.tables import position
from tests.support.stored import plant


@pytest.fixture
def guests(server):
    return [server.post("/guests") for _ in range(2)]


def test_a_finished_game_moves_ratings_history_and_the_leaderboard(server, guests):
    loser, winner = tokens = [guest["token"] for guest in guests]
    table = server.table(guests=tokens)
    assert [own["my_seats"] for own in server.get("/me/tables", guest=winner)["tables"]] == [[1]]
    table.play()
    table.play()
    table.do("resign", 0)
    assert server.get("/me/tables", guest=winner)["tables"] == []
    (lost,) = server.get("/me/tables", guest=loser, status="over")["tables"]
    me = server.get("/me", guest=winner)
    assert lost["rating_change"] < 0 < me["ratings"][0]["rating"] - 1500
    assert (me["name"], me["ratings"][0]["provisional"]) == ("P1", True)
    ranked = [player["id"] for player in server.get("/leaderboard/splendor")["players"]]
    assert ranked.index(guests[1]["id"]) < ranked.index(guests[0]["id"])


def test_expansions_are_rated_apart(server, guests):
    tokens = [guest["token"] for guest in guests]
    table = server.table(guests=tokens, options={"expansions": ["cities", "orient"]})
    table.play("take white blue green")
    table.play("take white blue green")
    table.do("resign", 0)
    rated = [own["game"] for own in server.get("/me", guest=tokens[1])["ratings"]]
    assert rated == ["splendor-expansions"]
    for board, is_listed in [("splendor", False), ("splendor-expansions", True)]:
        ranked = [player["id"] for player in server.get(f"/leaderboard/{board}")["players"]]
        assert (guests[1]["id"] in ranked) == is_listed


def test_a_shared_win_is_half_each(server, guests):
    level = position(
        {"cards": [86, 90, 76], "reserved": [24], "tokens": {"black": 4}},
        {"cards": [78, 82, 80], "reserved": [8], "tokens": {"green": 4}},
    )
    table = plant(server, level, guests=[guest["id"] for guest in guests])
    table.play("buy 24")
    table.play("buy 8")
    for guest in guests:
        (rating,) = server.get("/me", guest=guest["token"])["ratings"]
        assert (rating["wins"], rating["rating"]) == (0.5, 1500)


def test_playing_oneself_is_not_rated(server, guests):
    table = server.table(guests=[guests[0]["token"]] * 2)
    assert not table.do("resign", 0)["rated"]
    assert server.get(f"{table.path}/ratings") == {"ratings": []}


def test_a_long_list_of_games_comes_in_pages(server, guests):
    token = guests[0]["token"]
    made = {server.table(["human", "easy"], guests=[token]).id for _ in range(52)}
    first = server.get("/me/tables", guest=token)
    rest = server.get("/me/tables", guest=token, before=first["next"])
    assert (len(first["tables"]), len(rest["tables"]), rest["next"]) == (50, 2, None)
    assert {table["id"] for table in first["tables"] + rest["tables"]} == made
