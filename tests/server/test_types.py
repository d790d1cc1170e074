"""What the engines and the routes really give has the types that `/openapi.json` publishes."""

from collections import defaultdict
from functools import cache
from itertools import islice

import jsonschema_rs
import pytest

from regalia import registry, schemas
from regalia.server.http.api import Api
from tests.support.club import Device, Tournament
from tests.support.games import SETUPS, start, walk
from tests.support.server import Server

DESCRIPTION = Api().openapi()


def closed(schema):
    """The same schema, in which a key that is not named is an error too."""
    if isinstance(schema, list):
        return [closed(own) for own in schema]
    if not isinstance(schema, dict):
        return schema
    is_record = schema.get("type") == "object" and "properties" in schema
    own = {key: closed(value) for key, value in schema.items()}
    return {"additionalProperties": False} | own if is_record else own


COMPONENTS = {"components": closed(DESCRIPTION["components"])}


@cache
def published(name):
    return jsonschema_rs.validator_for({"$ref": f"#/components/schemas/{name}"} | COMPONENTS)


def check_answer(answer, route):
    responses = DESCRIPTION["paths"][f"/api{route}"][answer.request.method.lower()]["responses"]
    schema = responses[str(answer.status_code)]["content"]["application/json"]["schema"]
    jsonschema_rs.validate(schema | COMPONENTS, answer.json())


@pytest.mark.parametrize("setup", SETUPS)
def test_views_aids_positions_and_events(setup):
    name = SETUPS[setup][0]
    for game in islice(walk(start(setup, 1, chance="manual"), 1), 0, None, 3):
        seat = game.to_move if game.to_move in range(game.players) else None
        published(f"{name.title()}View").validate(game.view(seat))
        published(f"{name.title()}Aids").validate(schemas.aids_of(game, seat, seat is not None))
        published(f"{name.title()}Position").validate(game.position())
    published(f"{name.title()}Catalog").validate(registry.find(name).catalog())
    state = DESCRIPTION["components"]["schemas"]["State"]
    jsonschema_rs.validate(state["properties"]["events"] | COMPONENTS, game.events(0))


@pytest.mark.parametrize("game", registry.NAMES)
def test_the_answers_of_a_whole_visit(game, tmp_path):
    with Server(tmp_path / "typed.db") as server:
        guests = [server.post("/guests", name=name)["token"] for name in "AB"]
        table = server.table(game=game, guests=guests, clock={"seconds": 300, "increment": 3})
        for _ in range(12):
            table.play()
        check_answer(table.send("chat", 0, text="Hello"), "/tables/{table_id}/chat")
        check_answer(table.send("resign?since=0", 0), "/tables/{table_id}/resign")
        cup = Tournament([Device(server, None, None, own) for own in guests], rounds=1)
        known = {"table_id": table.id, "study_id": table.id, "game": game}
        known |= {"player_id": table.state()["seats"][0]["guest"], "tournament_id": cup.id}
        for route in DESCRIPTION["paths"]:
            route = route.removeprefix("/api")
            path = route.format_map(defaultdict(lambda: 0, known))
            answer = server.call("GET", path, table.tokens[0], guests[0])
            if answer.is_success and answer.headers["content-type"] == "application/json":
                check_answer(answer, route)
