"""What the engines and the routes really give has the types that `/openapi.json` publishes."""

from itertools import islice

import jsonschema_rs
import pytest

from regalia import registry, schemas
from regalia.analysis import shipped
from tests.support.club import Device, Tournament, admin
from tests.support.games import SETUPS, start, walk
from tests.support.offers import STUDIED
from tests.support.published import COMPONENTS, DESCRIPTION, check_published, published
from tests.support.server import Server

READABLE = [path.removeprefix("/api") for path, own in DESCRIPTION["paths"].items() if "get" in own]


def check_answer(answer, route):
    method, kind = answer.request.method, answer.headers["content-type"]
    check_published(method, f"/api{route}", answer.status_code, kind, answer.text)


def whole_review(server, study_id):
    entries = []
    while True:
        part = server.get(f"/studies/{study_id}/review", first=len(entries))
        entries += part["entries"]
        if len(entries) >= part["total"]:
            return entries


@pytest.mark.parametrize("setup", SETUPS)
def test_views_aids_positions_and_events(setup):
    name = SETUPS[setup][0]
    title = registry.folder_of(name).name.title()
    for game in islice(walk(start(setup, 1, chance="manual"), 1), 0, None, 3):
        seat = game.to_move if game.to_move in range(game.players) else None
        published(f"{title}View").validate(game.view(seat))
        published(f"{title}Aids").validate(schemas.aids_of(game, seat, seat is not None))
        published(f"{title}Position").validate(game.position())
    published(f"{title}Catalog").validate(registry.find(name).catalog())
    state = DESCRIPTION["components"]["schemas"]["State"]
    jsonschema_rs.validate(state["properties"]["events"] | COMPONENTS, game.events(0))


@pytest.mark.parametrize("game", STUDIED)
def test_the_answers_of_a_whole_visit(game, tmp_path):
    with Server(tmp_path / "typed.db") as server:
        guests = [server.post("/guests", name=name)["token"] for name in "AB"]
        table = server.table(game=game, guests=guests, clock={"seconds": 300, "increment": 3})
        for _ in range(12):
            table.play()
        check_answer(table.send("chat", 0, text="Hello"), "/tables/{table_id}/chat")
        check_answer(table.send("resign?since=0", 0), "/tables/{table_id}/resign")
        cup = Tournament([Device(server, None, None, own) for own in guests], rounds=1)
        known = {"table_id": table.id, "study_id": table.id, "game": game, "date": "2024-02-29"}
        known |= {"player_id": table.state()["seats"][0]["guest"], "tournament_id": cup.id}
        tree = server.post("/boards/start", position=start(f"{game}-2", 1).position())
        board = server.post("/boards", guest=guests[0], tree=tree)["id"]
        entries = whole_review(server, table.id)
        known["frame"] = max(entries, key=lambda entry: "critique" in entry)["frame"]
        boss = admin(server).token
        for route in READABLE:
            if route.startswith("/strategy") and not shipped.strategy(game):
                continue
            path = route.format_map(known | ({"study_id": board} if "/boards" in route else {}))
            guest = boss if route.startswith("/admin") else guests[0]
            answer = server.call("GET", path, table.tokens[0], guest)
            # Only a move with a critique has lines, and these moves may all have been good.
            lacks_lines = route.endswith("/lines") and answer.status_code == 404
            assert answer.is_success or lacks_lines, f"{route}: {answer.text}"
            check_answer(answer, route)


def test_every_route_describes_its_errors_as_json():
    error = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for path, methods in DESCRIPTION["paths"].items():
        for route in methods.values():
            described = [route["responses"][kind]["content"] for kind in ("4XX", "5XX")]
            assert described == [error, error], path
    assert "code" in DESCRIPTION["components"]["schemas"]["Error"]["properties"]


def test_no_two_types_have_one_name():
    """Such types are published under their modules' names, where the pages do not find them."""
    assert not [name for name in DESCRIPTION["components"]["schemas"] if "__" in name]
