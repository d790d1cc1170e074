"""Every route with every kind of caller. They come from the server, so a new one is walked too."""

import re

import pytest
from fastapi import APIRouter
from starlette.routing import WebSocketRoute
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from regalia.host import tokens
from regalia.server.http import api
from tests.support.club import Tournament, admin, finished, player, table_of
from tests.support.server import Server
from tests.support.thorough import postgresql_when_thorough

CODE = "Blue Gem 42 سلام"
DESCRIPTION = api.Api().openapi()
ROUTES = [
    (method.upper(), path, route)
    for path, methods in DESCRIPTION["paths"].items()
    for method, route in methods.items()
]
SOCKETS = [
    route.path
    for module in vars(api).values()
    if isinstance(router := getattr(module, "router", None), APIRouter)
    for route in router.routes
    if isinstance(route, WebSocketRoute)
]
pytestmark = postgresql_when_thorough


def example(schema, known, name=""):
    """The least that fits a schema, with the victim's own ids wherever one will go."""
    if name in known:
        return known[name]
    if "$ref" in schema:
        return example(DESCRIPTION["components"]["schemas"][schema["$ref"].split("/")[-1]], known)
    if choices := schema.get("examples") or schema.get("enum"):
        return choices[0]
    if "anyOf" in schema:
        return example(schema["anyOf"][0], known)
    if schema.get("type") == "object":
        needed = schema.get("required", [])
        return {key: example(schema["properties"][key], known, key) for key in needed}
    by_type = {"string": "x", "integer": int(schema.get("minimum", 0)), "boolean": False}
    return by_type.get(schema.get("type"), [])


class Victim:
    """A player with one of everything, which no other caller may change or see into."""

    def __init__(self, server):
        self.server = server
        self.player, self.rival = player(server, "Victim"), player(server, "Rival")
        self.over = finished(self.player, self.rival)
        self.running = table_of(self.player, self.rival)
        self.waiting = table_of(self.player, seats=["human", "human"])
        self.cup = Tournament([self.player, self.rival], rounds=3)
        codes = [self.player.post(f"/me/{kind}")["code"] for kind in ("links", "recovery")]
        self.secrets = [self.player.token, self.cup.invite, *codes]
        for table in self.tables:
            self.secrets += [table.invite, table.host, *table.tokens.values()]
        self.secrets += [tokens.hashed(own) for own in self.secrets]

    @property
    def tables(self):
        return [self.over, self.running, self.waiting]

    def all_of_it(self):
        tables = [table.state(0) | self.server.get(f"{table.path}/chat") for table in self.tables]
        own = [self.player.get(path) for path in ("/me", "/me/account", self.cup.path)]
        return [part | {"now": 0} for part in tables + own]

    def walk(self, headers):
        """Yields each answer. Those that would end the caller's own account come last."""
        for method, path, route in sorted(ROUTES, key=lambda own: own[:2] == ("DELETE", "/api/me")):
            for table in self.tables if "{table_id}" in path else [self.over]:
                own = self.player.id
                known = {"table_id": table.id, "study_id": table.id, "tournament_id": self.cup.id}
                known |= {"player_id": own, "device_id": own, "player": own, "subject": own}
                known |= {"game": "splendor", "version": table.state()["version"]}
                address = re.sub(
                    r"{(\w+)}", lambda found, known=known: str(known.get(found[1], 1)), path
                )
                content = route.get("requestBody", {}).get("content", {}).get("application/json")
                body = content and example(content["schema"], known)
                answer = self.server.http.request(method, address, json=body, headers=headers)
                yield f"{method} {path}", answer


@pytest.fixture(scope="module")
def server(new_database):
    with Server(new_database(), f"--club-code={CODE}") as running:
        running.http.headers = {b"Regalia-Club": "bluegem42سلام".encode()}
        yield running


@pytest.fixture(scope="module")
def victim(server):
    return Victim(server)


def signed_out(server):
    (own := player(server)).another().sign_out(own)
    return own


def banned(server):
    admin(server).act("ban", (own := player(server)).id)
    return own


def erased(server):
    (own := player(server)).do("DELETE", "/me")
    return own


def as_guest(make):
    return lambda server: {"Regalia-Guest": make(server).token}


def as_bearer(token_of):
    return lambda server: {"Authorization": f"Bearer {token_of(server.table())}"}


CALLERS = {
    "nobody": lambda server: {},
    "made up": lambda server: {"Regalia-Guest": "x", "Authorization": "Bearer x"},
    "another table's seat": as_bearer(lambda table: table.tokens[0]),
    "another table's host": as_bearer(lambda table: table.host),
    "signed out": as_guest(signed_out),
    "erased": as_guest(erased),
    "banned": as_guest(banned),
    "stranger": as_guest(player),
}


@pytest.mark.parametrize("caller", CALLERS)
def test_no_other_caller_changes_or_learns_what_is_a_players_own(server, victim, caller):
    before = victim.all_of_it()
    for route, answer in victim.walk(CALLERS[caller](server)):
        assert answer.status_code < 500, route
        assert not any(secret in answer.text for secret in victim.secrets), route
        assert not re.search(r'"(seat":[0-9]|legal_moves":\["[a-z])', answer.text) or (
            "{table_id}" not in route or route.endswith("/ratings")
        ), route
        is_own_right = caller == "banned" and route in ("GET /api/me/export", "DELETE /api/me")
        is_own_right |= (caller, route) == ("erased", "DELETE /api/me")
        needs_player = re.search(r"/api/me\b", route) and caller != "stranger" and not is_own_right
        if needs_player or "/api/admin" in route:
            assert answer.status_code in (401, 403), route
    assert victim.all_of_it() == before


def test_a_player_and_an_admin_meet_no_server_error(server):
    for make in (lambda own: own.player, lambda own: admin(server)):
        own = Victim(server)
        headers = {"Regalia-Guest": make(own).another().token}
        headers |= {"Authorization": f"Bearer {own.running.tokens[1]}"}
        assert [route for route, answer in own.walk(headers) if answer.status_code >= 500] == []


@pytest.mark.parametrize("code", ["", "wrong code"])
def test_nothing_opens_without_the_clubs_code(server, victim, code):
    headers = {"Regalia-Club": code, "Regalia-Guest": admin(server).token}
    headers |= {"Authorization": f"Bearer {victim.running.tokens[0]}"}
    for route, answer in victim.walk(headers):
        expected = "bad-code" if route == "POST /api/club" else "club-only"
        assert answer.json()["code"] == expected, route
    for path in ("/openapi.json", "/unknown", "/assets/../api/games", "/t/%2e%2e/api/games"):
        assert server.http.get(path, headers=headers).status_code == 401
    assert (len(ROUTES) > 70, len(SOCKETS) > 0) == (True, True)
    for path in SOCKETS:
        address = f"ws://127.0.0.1:{server.port}{re.sub('{.*?}', victim.running.id, path)}"
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, proxy=None, additional_headers=headers)


def test_the_code_gives_a_browser_a_pass_for_pages_and_sockets(server, victim):
    wrong = {"Regalia-Club": ""}
    assert "<title>" in server.http.get(f"/t/{victim.running.id}", headers=wrong).text
    cookie = server.http.post("/api/club", json={"code": CODE.upper()}).headers["set-cookie"]
    server.http.cookies.clear()
    assert "HttpOnly" in cookie
    passed = {"Cookie": cookie.partition(";")[0]}
    assert server.http.get("/api/games", headers=wrong | passed).is_success
    with victim.running.socket(additional_headers=passed) as socket:
        assert socket.next("state")["id"] == victim.running.id
