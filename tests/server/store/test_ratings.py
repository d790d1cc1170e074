"""Stored ratings: bots stay fixed, annulling takes back, and the erased leave nothing."""

import shutil
import sqlite3
from contextlib import closing
from secrets import token_hex

import pytest
from sqlalchemy import select

from regalia.bots import levels
from regalia.server.store import schema
from regalia.server.store.database import Database
from regalia.server.store.people import ratings
from regalia.server.store.people.ratings import RatedGame
from regalia.server.store.upgrades import upgrade
from tests.released.samples import releases_with
from tests.support.club import finished, player, table_of
from tests.support.server import eventually
from tests.support.stored import writing


def rate(server, players, places, game="splendor", at=0):
    """Returns the id of a game that is stored for its ratings alone."""
    table_id = token_hex(6)
    with writing(server) as connection:
        ratings.rate(connection, RatedGame(table_id, game, players, places, at))
    return table_id


def annul(server, table_id):
    with writing(server) as connection:
        ratings.annul(connection, table_id)


@pytest.mark.parametrize("options", [{}, {"expansions": ["cities"]}])
def test_a_bot_keeps_the_elo_that_the_slider_shows(server, options):
    ann = player(server)
    table = table_of(ann, seats=["human", "level-2", "greedy"], options=options)
    table.play()
    table.await_turn(0)
    table.do("resign", 0)
    (slider,) = [g["bot_ratings"] for g in server.get("/games")["games"] if g["name"] == "splendor"]
    lost, *bots = server.get(f"{table.path}/ratings")["ratings"]
    fixed = [(slider[bot], slider[bot]) for bot in ("level-2", "greedy")]
    assert [(bot["before"], bot["after"]) for bot in bots] == fixed
    assert lost["before"] == 1500 > lost["after"] == ann.get("/me")["ratings"][0]["rating"]


def test_the_leaderboard_shows_the_levels_beside_settled_players(server):
    ann = player(server)
    for places in [[1, 2], [2, 1]] * 3:
        rate(server, [ann.id, "bot:expert"], places, "citadels")
    rows = server.get("/leaderboard/citadels")["players"]
    at = [row["id"] for row in rows].index(ann.id)
    assert not rows[at]["provisional"]
    assert rows[at]["rating"] == pytest.approx(levels.rating_of("citadels", "expert"), abs=9)
    assert (rows[at - 1]["bot"], rows[at - 1]["rating"]) == ("level-8", 1460)
    assert all(
        row["rating"] == levels.rating_of("citadels", row["bot"]) for row in rows if row["bot"]
    )


def test_annulling_each_game_in_turn_retraces_the_rating(server):
    ann, steps = player(server), []
    for at in range(7):
        before = server.get(f"/players/{ann.id}")["ratings"]
        places = [[1, 2, 3], [1, 1, 3], [3, 1, 2]][at % 3]
        steps.append((before, rate(server, [ann.id, "bot:hard", "bot:easy"], places, at=at)))
    assert not ann.get("/me")["ratings"][0]["provisional"]
    for before, table_id in reversed(steps):
        annul(server, table_id)
        assert server.get(f"/players/{ann.id}")["ratings"] == before


def test_annulling_an_earlier_game_shifts_the_later_history(server):
    ann = player(server)
    games = [rate(server, [ann.id, "bot:medium"], [1, 2], at=at) for at in range(3)]
    (line,) = server.get(f"/players/{ann.id}")["ratings"]
    first, second, third = (point["rating"] for point in line["history"])
    annul(server, games[1])
    (line,) = server.get(f"/players/{ann.id}")["ratings"]
    assert [point["rating"] for point in line["history"]] == [first, line["rating"]]
    assert (line["games"], line["rating"]) == (2, pytest.approx(third - second + first, abs=1))


def test_a_game_that_ends_after_an_erasure_stores_nothing_of_the_erased(server):
    ann, bob = player(server, "Ann"), player(server, "Bob")
    earlier, running = finished(ann, bob), table_of(ann, bob)
    running.play()
    running.play()
    bob.do("DELETE", "/me")
    (won,) = eventually(lambda: server.get(f"{running.path}/ratings")["ratings"])
    assert (won["seat"], won["after"] > won["before"]) == (0, True)
    with writing(server) as connection:
        for table in (schema.ratings.ratings, schema.ratings.rating_history):
            assert not connection.execute(select(table).filter_by(player=bob.id)).all()
    assert bob.id not in str(server.get("/leaderboard/splendor"))
    (rival,) = server.get(f"/players/{ann.id}")["rivals"]
    assert (rival["name"], rival["is_erased"], rival["wins"]) == (None, True, 2)
    for table in (earlier, running):
        annul(server, table.id)
    assert ann.get("/me")["ratings"] == []


@releases_with("club.sqlite")
def test_a_released_game_can_be_annulled_after_the_upgrade(release, tmp_path):
    path = shutil.copy(release / "club.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as old:
        numbers = old.execute("SELECT player, game, round(500 + 40 * mu) FROM ratings").fetchall()
    with closing(Database(path)) as database:
        upgrade(database)
        with database.writing() as connection:
            history = schema.ratings.rating_history
            kept = [row for row in numbers if not ratings.bot_of(row[0])]
            assert all(ratings.current(connection, who, game) == was for who, game, was in kept)
            for point in connection.execute(select(history).order_by(history.c.at.desc())).all():
                before = {
                    change["before"] for change in ratings.of_table(connection, point.table_id)
                }
                ratings.annul(connection, point.table_id)
                now = ratings.current(connection, point.player, point.game)
                assert not before or min(abs(now - rating) for rating in before) <= 1
            assert not connection.execute(select(schema.ratings.ratings)).all()
