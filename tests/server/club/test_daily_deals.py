"""A club's results of the daily deal."""

from datetime import UTC, datetime

from regalia.host import bots
from tests.support.server import Server, Table

TODAY = datetime.now(UTC).date().isoformat()


def begin(server, guest, date=TODAY):
    terms = {"game": "splendor", "seats": ["human"], "daily": date, "join": [{"seat": 0}]}
    made = server.post("/tables", guest=guest["token"], **terms)
    table = Table(server, made)
    table.tokens = {made["seats"][0]: made["tokens"][0]}
    return table


def finish(table):
    (seat,) = table.tokens
    while not (state := table.await_turn(seat))["is_over"]:
        table.do(
            "moves",
            seat,
            version=state["version"],
            move=bots.think("greedy", state["view"], seed=1),
        )
    return state["challenge"]["outcome"]


def test_first_attempts_are_listed_renamed_exported_and_erased(new_database):
    with Server(new_database()) as server:
        dana, omid, noa = (server.post("/guests", name=name) for name in ("Dana", "Omid", "Noa"))
        first, given_up = begin(server, dana), begin(server, omid)
        begin(server, noa, "2024-02-29")
        second = begin(server, omid)
        outcome = finish(first)
        # The same play meets the same cards and the same answers from the server's workers.
        assert finish(second) == outcome
        server.call("PATCH", "/me", guest=dana["token"], name="Daniela").raise_for_status()
        server.restart()

        def deal(guest=None, date=TODAY):
            return server.get(f"/daily/splendor/{date}", guest=guest and guest["token"])

        player = {"id": dana["id"], "name": "Daniela"}
        assert deal()["results"] == [{"rank": 1, "player": player, "outcome": outcome}]
        assert [deal(guest)["own"] for guest in (None, dana, omid)] == [None, first.id, given_up.id]
        assert deal(noa, "2024-02-29")["own"] is None
        (exported,) = server.get("/me/export", guest=dana["token"])["daily_deals"]
        assert (exported["date"], exported["outcome"]) == (TODAY, outcome)
        server.call("DELETE", "/me", guest=dana["token"]).raise_for_status()
        assert deal()["results"] == []


def test_a_date_that_is_wrong_or_to_come_is_refused(server):
    assert server.refusal("GET", "/daily/splendor/9999-01-01") == (403, "day-to-come")
    assert server.refusal("GET", "/daily/splendor/today") == (422, "bad-request")
