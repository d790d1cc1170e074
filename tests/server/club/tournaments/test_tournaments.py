import pytest

from regalia.host.wall_clock import now
from tests.support.club import Tournament, admin, player
from tests.support.crashes import crash_a_tournament
from tests.support.server import Server, eventually
from tests.support.thorough import postgresql_when_thorough, thorough


def field(server, count):
    return [player(server, f"P{number}") for number in range(count)]


def points(state):
    return [(row["name"], row["points"]) for row in state["standings"]]


@postgresql_when_thorough
def test_a_round_robin_is_played_to_its_standings(server):
    cup = Tournament(field(server, 3), system="round-robin")
    cup.start()
    for number in (1, 2, 3):
        for pairing in cup.round(number):
            cup.decide(pairing)
    assert points(cup.end()) == [("P0", 2), ("P1", 1), ("P2", 0)]
    answer = server.call("GET", f"{cup.path}/standings.csv")
    assert answer.headers["content-type"].startswith("text/csv")
    assert answer.text.splitlines()[1].startswith('1,"P0"')
    assert [own["id"] for own in cup.organiser.get("/tournaments")["mine"]] == [cup.id]


@postgresql_when_thorough
def test_late_entries_withdrawals_and_no_shows(server):
    cup = Tournament(field(server, 4), rounds=2, wait_seconds=2)
    cup.start()
    played, missed = cup.round(1)
    came, absent = missed["players"]
    cup.come(missed, came)
    cup.enter(late := player(server, "Late"))
    gone = played["players"][0]
    cup.players[gone].post(f"{cup.path}/withdraw")
    cup.decide(played)
    second = cup.round(2)
    rows = {row["id"]: row for row in cup.state()["standings"]}
    assert [rows[own]["by_round"][0] for own in (came, absent, late.id)] == [1, 0, 0.5]
    assert [rows[own]["status"] for own in (absent, gone)] == ["absent", "withdrawn"]
    assert {own for p in second for own in p["players"]} == {came, played["players"][1], late.id}
    refusal = player(server).refusal("POST", f"{cup.path}/join", invite=cup.invite)
    assert refusal == (409, "entries-closed")
    assert cup.players[came].get("/me")["ratings"] == []


@postgresql_when_thorough
def test_those_who_came_play_a_smaller_table_where_a_flag_is_final(server):
    terms = {"game": "citadels", "table_size": 3, "clock": {"seconds": 1}}
    cup = Tournament(field(server, 3), rounds=1, wait_seconds=1, **terms)
    cup.start()
    (pairing,) = cup.round(1)
    tokens = cup.come(pairing, *pairing["players"][1:])
    path, token = f"/tables/{pairing['table']}", tokens[pairing["players"][1]]
    for action in ("leave", "transfer"):
        assert server.refusal("POST", f"{path}/{action}", token) == (403, "tournament-table")
    ended, table = cup.end(), server.get(path)
    assert ended["pairings"][0]["places"] == [None, *table["result"]["places"]]
    assert (set(table["result"]["forfeits"]), table["tournament"]) == ({"time", None}, cup.id)
    assert [row["points"] for row in ended["standings"]] == [1, 0.5, 0]


@postgresql_when_thorough
def test_it_starts_by_itself_and_goes_on_when_a_table_is_closed(server):
    cup = Tournament(field(server, 2), rounds=1, clock={"days": 1}, starts_at=now() + 1500)
    (pairing,) = cup.round(1)
    assert pairing["deadline"] - now() > 86_000_000
    cup.come(pairing)
    admin(server).act("close", pairing["table"])
    assert [row["points"] for row in cup.end()["standings"]] == [0.5, 0.5]


def test_a_request_that_is_sent_again_with_its_key_makes_no_second_tournament(server):
    dana, omid = field(server, 2)
    terms = {"title": "Cup", "game": "splendor", "clock": {"days": 1}, "rounds": 1, "key": "k" * 16}
    first, again, others = (who.post("/tournaments", **terms)["id"] for who in (dana, dana, omid))
    assert first == again != others
    assert len(dana.get("/tournaments")["mine"]) == 1


def test_who_may_join_start_and_remove(server):
    organiser, other = field(server, 2)
    cup = Tournament([organiser], rounds=3)
    assert organiser.refusal("POST", f"{cup.path}/start") == (409, "too-few-players")
    assert other.refusal("POST", f"{cup.path}/join", invite="x") == (403, "bad-invite")
    assert other.get(cup.path)["invite"] is cup.state()["invite"] is None
    cup.enter(other)
    assert other.refusal("POST", f"{cup.path}/start") == (403, "organiser-only")
    assert organiser.do("DELETE", f"{cup.path}/players/{other.id}")["players"] == 1
    organiser.post(f"{cup.path}/cancel")
    assert other.refusal("POST", f"{cup.path}/join", invite=cup.invite) == (409, "tournament-over")


@postgresql_when_thorough
def test_a_ban_empties_a_place_and_calling_off_closes_the_waiting_tables(server):
    cup = Tournament(entrants := field(server, 3), rounds=2, clock={"days": 1})
    admin(server).act("ban", entrants[2].id)
    assert cup.state()["players"] == 2
    cup.start()
    cup.round(1)
    cup.organiser.post(f"{cup.path}/cancel")
    eventually(lambda: entrants[1].get("/me/tables")["tables"] == [])


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"table_size": 5}, "bad-value"),
        ({"rounds": None}, "bad-request"),
        ({"title": " "}, "text-empty"),
        ({"starts_at": 1}, "start-passed"),
        ({"options": {"target": "x"}}, "bad-value"),
    ],
)
def test_terms_that_cannot_work_are_refused_at_once(server, terms, code):
    usual = {"title": "Cup", "game": "splendor", "clock": {"seconds": 60}, "rounds": 3}
    assert player(server).refusal("POST", "/tournaments", **usual | terms) == (422, code)


@thorough
def test_an_erased_player_leaves_the_tournament_and_it_goes_on(server):
    cup = Tournament(field(server, 4), rounds=2)
    cup.start()
    first, second = cup.round(1)
    cup.come(first)
    cup.players[first["players"][0]].do("DELETE", "/me")
    cup.decide(second)
    eventually(lambda: cup.round(2))
    (row,) = [own for own in cup.state()["standings"] if own["id"] == first["players"][0]]
    assert (row["name"], row["status"], row["by_round"]) == (None, "removed", [0, None])


@thorough
@pytest.mark.timeout(900)
def test_64_players_survive_kills_with_no_round_paired_twice(new_database):
    with Server(new_database()) as server:
        assert crash_a_tournament(server, players=64, rounds=4)["kills"] >= 4


@thorough
def test_two_processes_pair_each_round_once(postgres):
    database = postgres.new_database()
    with Server(database) as one, Server(database):
        assert crash_a_tournament(one, players=16, rounds=3)["games"] == 24
