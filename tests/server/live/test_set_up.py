"""One request makes a table and seats its people. It can be repeated, and is whole or refused."""

import pytest

from regalia.host import tokens
from tests.support.club import player

KEY = "k" * 16


def ids_of(device):
    return [table["id"] for table in device.get("/me/tables")["tables"]]


def test_the_same_request_gives_the_same_table_seats_and_tokens(server):
    dana, omid = player(server), player(server, "Omid")
    terms = {
        "game": "splendor",
        "seats": ["human", "easy", "human", "human"],
        "join": [{"seat": 0, "name": "Grandpa", "for_other": True}, {"seat": 3}],
        "invitations": [{"seat": 2, "player": omid.id}],
        "first": "random",
    }
    made = [dana.post("/tables", **terms, key=f"{KEY}{number}") for number in range(12)]
    for number, own in enumerate(made):
        assert dana.post("/tables", **terms, key=f"{KEY}{number}") == own
        states = [server.get(f"/tables/{own['id']}", token) for token in own["tokens"]]
        assert [state["seat"] for state in states] == [own["seats"][0], own["seats"][3]]
        names = [states[0]["seats"][seat]["name"] for seat in own["seats"]]
        assert names == ["Grandpa", None, "Omid", "Dana"]
    assert len({own["seats"][0] for own in made}) > 1
    assert sorted(ids_of(dana)) == sorted(ids_of(omid)) == sorted(own["id"] for own in made)
    assert dana.get("/me")["name"] == "Dana"


def test_a_key_is_no_use_to_another_player_or_for_another_request(server):
    dana, terms = player(server), {"game": "splendor", "seats": ["human"] * 2, "key": KEY}
    made = [
        dana.post("/tables", **terms),
        dana.post("/tables", **terms, rated=False),
        player(server).post("/tables", **terms),
        server.post("/tables", **terms),
    ]
    for part in ("id", "host_token", "invite"):
        assert len({own[part] for own in made}) == len(made)
    assert server.post("/tables", **terms) == made[-1]
    assert {len(own["id"]) for own in made} == {len(tokens.new_id())}


@pytest.mark.parametrize("answer", ["accept", "leave"])
def test_a_retry_leaves_an_answered_invitation_alone(server, answer):
    dana, omid = player(server), player(server)
    terms = {"game": "splendor", "seats": ["human"] * 2, "join": [{"seat": 0}], "key": KEY}
    terms["invitations"] = [{"seat": 1, "player": omid.id}]
    made = dana.post("/tables", **terms)
    state = server.post(f"/tables/{made['id']}/{answer}", omid.sit(made["id"]))
    assert dana.post("/tables", **terms) == made
    assert server.get(f"/tables/{made['id']}")["version"] == state["version"]


def test_a_refused_request_leaves_no_table(server):
    dana, blocked = player(server), player(server)
    dana.do("PUT", f"/me/blocks/{blocked.id}")
    for code, terms in [
        ("text-too-long", {"join": [{"seat": 0, "name": "x" * 500}]}),
        ("bad-seats", {"join": [{"seat": 0}, {"seat": 0}]}),
        ("bad-seats", {"join": [{"seat": 2}]}),
        ("bad-seats", {"join": [{"seat": 3}]}),
        ("blocked", {"invitations": [{"seat": 1, "player": blocked.id}]}),
        ("player-not-found", {"invitations": [{"seat": 1, "player": "nobody"}]}),
    ]:
        seats = ["human", "human", "easy"]
        assert dana.refusal("POST", "/tables", game="splendor", seats=seats, **terms)[1] == code
    assert ids_of(dana) == []


def test_a_device_that_was_signed_out_takes_no_seat(server):
    terms = {"game": "splendor", "seats": ["human", "easy"], "guest": "no-longer-valid"}
    assert server.refusal("POST", "/tables", **terms, join=[{"seat": 0}]) == (401, "bad-guest")
    assert server.call("POST", "/tables", **terms).is_success


@pytest.mark.parametrize("rival", ["easy", "human"])
def test_a_retracted_request_leaves_no_table(server, rival):
    dana, omid = player(server), player(server)
    terms = {"game": "splendor", "seats": ["human", rival], "join": [{"seat": 0}], "key": KEY}
    terms["invitations"] = [{"seat": 1, "player": omid.id}] if rival == "human" else []
    dana.post("/tables/retract", **terms)
    assert ids_of(dana) == []
    made = dana.post("/tables", **terms)
    player(server).post("/tables/retract", **terms)
    assert ids_of(dana) == [made["id"]]
    for _ in range(2):
        dana.post("/tables/retract", **terms)
    assert ids_of(dana) == ids_of(omid) == []


@pytest.mark.parametrize("use", ["join", "move"])
def test_a_table_that_is_in_use_is_not_retracted(server, use):
    dana, seats = player(server), ["human", "human" if use == "join" else "easy"]
    terms = {"game": "splendor", "seats": seats, "join": [{"seat": 0}], "key": KEY}
    made = dana.post("/tables", **terms)
    path = f"/tables/{made['id']}"
    if use == "join":
        server.post(f"{path}/join", invite=made["invite"])
    else:
        version = server.get(path)["version"]
        server.post(f"{path}/moves", made["tokens"][0], version=version, move="take red red")
    dana.post("/tables/retract", **terms)
    assert ids_of(dana) == [made["id"]]


def test_a_tournament_is_retracted_only_while_nobody_has_entered(server):
    dana, terms = player(server), {"game": "splendor", "clock": {"days": 1}, "rounds": 3}
    terms |= {"key": KEY, "listed": True}
    made = [dana.post("/tournaments", title=title, **terms)["id"] for title in ("Empty", "Cup")]
    player(server).post(f"/tournaments/{made[1]}/join")
    for title in ("Empty", "Cup", "Never made"):
        dana.post("/tournaments/retract", title=title, **terms)
    assert [server.call("GET", f"/tournaments/{id}").status_code for id in made] == [404, 200]
