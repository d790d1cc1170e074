"""A tournament waits for nobody who has gone, and blames nobody who had no chance to come.

These games are by days, so a round that waited would fail its test.
"""

import pytest
from sqlalchemy import update

from regalia.server.store import schema
from regalia.server.store.club import erasure
from tests.support.club import Tournament, admin, player
from tests.support.server import Server, Table, eventually
from tests.support.stored import writing
from tests.support.thorough import postgresql_when_thorough

pytestmark = postgresql_when_thorough

GOINGS = {
    "banned": lambda cup, gone: admin(cup.server).act("ban", gone.id),
    "erased": lambda cup, gone: gone.do("DELETE", "/me"),
    "removed": lambda cup, gone: cup.organiser.do("DELETE", f"{cup.path}/players/{gone.id}"),
    "withdrawn": lambda cup, gone: gone.post(f"{cup.path}/withdraw"),
}


def started(server, count, **terms):
    entrants = [player(server, f"P{number}") for number in range(count)]
    cup = Tournament(entrants, **{"rounds": 1, "clock": {"days": 3}} | terms)
    cup.start()
    return cup, *entrants


def rows(state):
    return {row["id"]: (row["points"], row["status"]) for row in state["standings"]}


def table(cup, pairing):
    return cup.server.get(f"/tables/{pairing['table']}")


@pytest.mark.parametrize("has_come", [False, True])
def test_a_game_does_not_start_or_wait_for_a_player_who_has_gone(server, has_come):
    cups = {going: started(server, 2) for going in GOINGS}
    for going, (cup, stays, gone) in cups.items():
        (pairing,) = cup.round(1)
        if has_come:
            cup.come(pairing, gone.id)
        GOINGS[going](cup, gone)
        cup.come(pairing, stays.id)
    for going, (cup, stays, gone) in cups.items():
        ended, status = cup.end(), "withdrawn" if going == "withdrawn" else "removed"
        assert rows(ended) == {stays.id: (1, "playing"), gone.id: (0, status)}, going
        assert (table(cup, ended["pairings"][0])["view"], ended["winners"]) == (None, [stays.id])


def test_the_rival_of_a_removed_player_wins_without_coming(server):
    cup, stays, gone = started(server, 2)
    cup.round(1)
    GOINGS["removed"](cup, gone)
    assert rows(cup.state())[stays.id] == (1, "playing")


def test_a_larger_table_goes_on_without_a_player_who_has_gone(server):
    cups = {going: started(server, 3, table_size=3) for going in GOINGS}
    for going, (cup, first, second, gone) in cups.items():
        (pairing,) = cup.round(1)
        cup.come(pairing, gone.id, first.id)
        GOINGS[going](cup, gone)
        cup.come(pairing, second.id)
    for cup, first, second, gone in cups.values():
        (pairing,) = eventually(lambda cup=cup: [p for p in cup.round(1) if p.get("left_out")])
        seated = {seat["guest"] for seat in table(cup, pairing)["seats"]}
        assert (pairing["left_out"], seated) == ([gone.id], {first.id, second.id})
        assert table(cup, pairing)["status"] == "playing"


def test_one_who_misses_a_larger_table_can_come_back_before_its_game_ends(server):
    cup, first, second, late = started(server, 3, table_size=3, wait_seconds=3, rounds=2)
    (pairing,) = cup.round(1)
    tokens = cup.come(pairing, first.id, second.id)
    eventually(lambda: rows(cup.state())[late.id] == (0, "absent"))
    cup.enter(late)
    server.post(f"/tables/{pairing['table']}/resign", tokens[second.id])
    assert late.id in cup.round(2)[0]["players"]


def test_a_banned_player_is_not_the_winner(server):
    cup, *entrants = started(server, 4)
    for pairing in cup.round(1):
        cup.decide(pairing)
    best, next_best = cup.end()["winners"]
    (root := admin(server)).act("ban", best)
    assert (cup.state()["winners"], cup.state()["standings"][-1]["id"]) == ([next_best], best)
    root.act("unban", best)
    assert cup.state()["winners"] == [best, next_best]
    # Erasure leaves an honest winner their place, and does not give a banned one theirs back.
    root.act("ban", best)
    for entrant in entrants[:2]:
        entrant.do("DELETE", "/me")
    assert cup.state()["winners"] == [next_best]


def test_a_tournament_in_which_nobody_scored_has_no_winner(server):
    cup, *_ = started(server, 2, wait_seconds=1)
    ended = cup.end()
    assert (ended["winners"], set(rows(ended).values())) == ([], {(0, "absent")})


@pytest.mark.parametrize("by_admin", [False, True])
def test_calling_off_marks_nobody_absent_and_awards_nothing(server, by_admin):
    cup, organiser, *_ = started(server, 5)
    first, *_ = cup.round(1)
    cup.come(first, first["players"][0])
    admin(server).act("cancel", cup.id) if by_admin else organiser.post(f"{cup.path}/cancel")
    eventually(lambda: not any(pairing["deadline"] for pairing in cup.round(1)))
    state = cup.state()
    assert (set(rows(state).values()), state["winners"]) == ({(0, "playing")}, [])
    assert [pairing["places"] for pairing in state["pairings"]] == [None] * 3
    assert table(cup, first)["status"] == "closed"


def test_a_game_that_has_begun_is_played_out_after_calling_off_and_counts_at_once(server):
    cup, organiser, rival = started(server, 2)
    (pairing,) = cup.round(1)
    tokens = cup.come(pairing)
    organiser.post(f"{cup.path}/cancel")
    result = server.post(f"/tables/{pairing['table']}/resign", tokens[rival.id])["result"]
    assert cup.round(1)[0]["places"] == result["places"]
    eventually(lambda: cup.round(1)[0]["deadline"] is None)
    with writing(server) as connection:
        stored = schema.club.pairings.select().where(schema.club.pairings.c.tournament == cup.id)
        assert connection.execute(stored).one().places is None


def test_nobody_has_missed_a_table_that_was_closed_before_its_deadline(server):
    cup, came, _ = started(server, 2)
    (pairing,) = cup.round(1)
    cup.come(pairing, came.id)
    admin(server).act("close", pairing["table"])
    assert set(rows(cup.end()).values()) == {(0.5, "playing")}


def test_annulling_a_game_takes_back_its_rating_and_leaves_its_points(server):
    cup, winner, loser = started(server, 2)
    (pairing,) = cup.round(1)
    played = Table(server, {"id": pairing["table"], "invite": None, "host_token": None})
    tokens = cup.come(pairing)
    played.tokens = dict(enumerate(tokens.values()))
    for _ in range(12):
        played.play()
    server.post(f"{played.path}/resign", tokens[loser.id])
    before = rows(cup.end())
    assert [rating["games"] for rating in winner.get("/me")["ratings"]] == [1]
    admin(server).act("annul", played.id)
    assert not any(rating["games"] for rating in winner.get("/me")["ratings"])
    assert rows(cup.state()) == before == {winner.id: (1, "playing"), loser.id: (0, "playing")}


def test_damaged_and_deleted_tables_do_not_stall_a_round(new_database):
    with Server(new_database()) as server:
        cup, *_ = started(server, 8)
        playing, waiting, deleted, summarised = (pairing["table"] for pairing in cup.round(1))
        cup.come(cup.round(1)[0])
        server.kill()
        entries, tables = schema.play.entries, schema.play.tables
        with writing(server) as connection:
            damaged = update(entries).where(entries.c.table_id.in_([playing, waiting]))
            connection.execute(damaged.values(data="{"))
            connection.execute(update(tables).where(tables.c.id == summarised).values(summary="{"))
            erasure.erase_table(connection, deleted)
        server.start()
        cup.decide(cup.round(1)[3])
        assert [row["points"] for row in cup.end()["standings"]] == [1, *[0.5] * 6, 0]


def test_a_running_tournament_outlives_its_organiser_and_an_open_one_does_not(server):
    cup, organiser, *others = started(server, 3, rounds=None, system="round-robin", listed=True)
    unstarted = Tournament([organiser, others[0]], rounds=1)
    cup.round(1)
    organiser.do("DELETE", "/me")

    def play_on():
        for pairing in (state := cup.state())["pairings"]:
            if pairing["places"] is None and organiser.id not in pairing["players"]:
                cup.decide(pairing)
        return state["status"] == "over" and state

    assert [row["points"] for row in eventually(play_on)["standings"]] == [2, 1, 0]
    assert unstarted.state()["status"] == "cancelled"
    assert cup.id not in str(server.get("/tournaments")["listed"])


def test_the_last_player_of_a_round_robin_wins_the_rest_by_default(server):
    cup, last, *others = started(server, 4, rounds=None, system="round-robin")
    cup.round(1)
    for gone in others:
        GOINGS["removed"](cup, gone)
    ended = cup.end()
    assert (rows(ended)[last.id], ended["round"]) == ((3, "playing"), 3)


def test_no_pause_follows_the_last_round_of_a_round_robin(server):
    cup, *_ = started(server, 2, rounds=None, system="round-robin", pause_seconds=600)
    cup.decide(*cup.round(1))
    assert cup.end()["round"] == 1
