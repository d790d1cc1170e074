"""Each release's database opens whole, and the life of its club goes on.

`club_life.py` tells what is in it. If a reading is meant to change, say so in `corrections.py`.
"""

import shutil
from contextlib import contextmanager

import pytest

import regalia
from tests.released import club, passkey, probes, set_clock
from tests.released.corrections import corrected, drop, replace
from tests.released.samples import check, expected, releases_with
from tests.support.club import Device
from tests.support.server import Server, Table, eventually


@contextmanager
def serving(release, store, tmp_path, request):
    """A server on a copy of the database, at the moment when it was frozen if that is known."""
    database = shutil.copy(release / "club.sqlite", tmp_path)
    if store == "postgresql":
        source, database = database, request.getfixturevalue("postgres").new_database()
        probes.printed("backup", database, "--db", source)
    moment = expected(release, "club")["kept"].get("moment")
    with Server(database, command=moment and set_clock.command(moment)) as server:
        yield server


def kept_table(server, kept, name):
    table = Table(server, kept["tables"][name])
    table.tokens = {int(seat): token for seat, token in kept["tables"][name]["tokens"].items()}
    return table


def check_play_goes_on(table):
    before = table.await_turn(*table.tokens)
    assert table.play()["version"] > before["version"]


def check_games_go_on(server, kept):
    (waiting := kept_table(server, kept, "waiting")).join("Late")
    check_play_goes_on(waiting)
    for name in ("running", "running-citadels", "practice", "played-on"):
        check_play_goes_on(kept_table(server, kept, name))
    assert kept_table(server, kept, "rated").do("rematch", 1)["id"] == kept["rematch"]
    assert server.get(f"/tables/{kept['rematch']}")["status"] == "playing"


def check_unusual_games_go_on(server, kept, people):
    reordered, invited = (kept_table(server, kept, name) for name in ("reordered", "invited"))
    assert people["nameless"].post(f"{reordered.path}/sit")["invite"] == reordered.invite
    server.post(f"{reordered.path}/start", reordered.host)
    invited.tokens[1] = people["Bob"].sit(invited.id)
    invited.do("accept", 1)
    check_play_goes_on(invited)
    running = "reordered shared-device rematch-running expansions won-on-time erased-running"
    for name in running.split():
        check_play_goes_on(kept_table(server, kept, name))


def check_a_result_outlasts_practice(server, kept):
    table = kept_table(server, kept, "won-on-time")
    result, bot = table.state()["result"], regalia.bot("greedy", 1)
    table.do("return", 1)
    while (state := table.await_turn(0, 1)) and not any(regalia.from_view(state["view"]).scores):
        table.play(bot.choose(regalia.from_view(state["view"], 1)))
    assert state["result"] == result


def check_players_get_back_in(server, kept, people):
    devices = [
        server.get("/me", guest=kept["phone"]),
        server.post("/guests/link", code=kept["link_code"]),
        server.post("/guests/recover", code=kept["recovery_code"]),
        passkey.sign_in(server),
    ]
    assert [device["id"] for device in devices] == [people["Ann"].id] * 4
    assert server.refusal("GET", "/me", guest=kept["signed_out"]) == (401, "bad-guest")
    assert people["Max"].refusal("POST", "/me/links") == (403, "banned")
    assert people["Mia"].refusal("PATCH", "/me", name="Loud") == (403, "muted")


def check_study_goes_on(kept, ann):
    path = f"/boards/{kept['board']}"
    tree = ann.get(path)["tree"] | {"title": "Changed again"}
    assert ann.do("PUT", path, tree=tree, version=2)["version"] == 3
    exercise = ann.get("/practice/mistakes")["exercises"][0]
    path = f"/practice/mistakes/{exercise['study']}/{exercise['entry']['frame']}"
    assert ann.post(path, gives_up=True)["due_at"] > kept["moment"]


def play_out(tournament_id, people):
    """In each game, all but the first player resign. Returns the finished tournament."""
    by_id, decided = {person.id: person for person in people.values()}, set()

    def decide_open_games():
        state = people["Dov"].get(f"/tournaments/{tournament_id}")
        for pairing in state["pairings"]:
            if pairing["places"] is None and pairing["table"] not in decided:
                decided.add(table := pairing["table"])
                tokens = [by_id[player].sit(table) for player in pairing["players"]]
                for action, seats in ("accept", tokens), ("resign", tokens[1:]):
                    for token in seats:
                        people["Dov"].post(f"/tables/{table}/{action}", token)
        return state["status"] == "over" and state

    return eventually(decide_open_games, 120)


def check_tournaments_end(kept, people):
    for name in ("swiss-running", "round-robin-running"):
        ended = play_out(kept["tournaments"][name]["id"], people)
        met = [frozenset(game["players"]) for game in ended["pairings"] if game["table"]]
        assert (ended["round"], len(set(met))) == (3, len(met))
    cup = kept["tournaments"]["swiss-running"]
    assert people["Dov"].get(f"/tournaments/{cup['id']}")["invite"] == cup["invite"]


@releases_with("club.sqlite")
@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_the_database_opens_whole_and_its_club_goes_on(release, store, tmp_path, request):
    frozen = expected(release, "club")
    kept = frozen["kept"]
    with serving(release, store, tmp_path, request) as server:
        check(corrected(release.name, frozen["readings"], kept), club.readings(server, kept))
        check_games_go_on(server, kept)
        if "people" in kept:
            people = {
                name: Device(server, name=name, **one) for name, one in kept["people"].items()
            }
            check_unusual_games_go_on(server, kept, people)
            check_a_result_outlasts_practice(server, kept)
            check_players_get_back_in(server, kept, people)
            check_study_goes_on(kept, people["Ann"])
            check_tournaments_end(kept, people)


def test_a_correction_changes_only_what_it_names():
    readings = {"guest 0": [{"rating": 1, "name": "A"}], "leaders": [{"rating": 2}], "old": 0}
    replace(readings, "*.rating", lambda rating: rating + 10)
    replace(readings, ".guest 0[0].name", "B")
    drop(readings, "old")
    assert readings == {"guest 0": [{"rating": 11, "name": "B"}], "leaders": [{"rating": 12}]}
    with pytest.raises(AssertionError, match="no reading is at old"):
        drop(readings, "old")
