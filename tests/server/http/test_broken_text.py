"""Half an emoji or a NUL, in any string of any request, is taken or refused, and fails nothing."""

import base64
import json
import re
from urllib.parse import quote_from_bytes, urlencode

import pytest

import regalia
from tests.server.http.test_every_route import DESCRIPTION, ROUTES, Victim, example
from tests.support.club import admin
from tests.support.thorough import postgresql_when_thorough

HALF_AN_EMOJI = "\ud83d"
# The last two are as a record or a position spells them, which the server decodes a second time.
FLAWS = [HALF_AN_EMOJI, "\0", r"\ud83d", r"\u0000"]
GAME = regalia.new("splendor", seed=1)
RECORD, POSITION = GAME.record(), json.dumps(GAME.position())


def as_bytes(text):
    return text.encode(errors="surrogatepass")


def flawed_files(flaw):
    """Records, studies and positions, with the flaw in each place that takes free text."""
    head, _, moves = RECORD.partition("\n\n")
    for line in ("name 0:", "option target:", "#| study 1\n#| title:", "#| study 1\n#| comment:"):
        yield f'{head}\n{line} "a{flaw}"\n\n{moves}'
    yield f'{RECORD}\nstopped: "a{flaw}"\n# {flaw}'
    yield f'{{"a{flaw}": 1, {POSITION[1:]}'
    yield POSITION.replace("splendor", f"splendor{flaw}")


def flawed_values(schema, known, name):
    """Each value that fits the schema but for a flaw in one of its strings."""
    if "$ref" in schema:
        schema = DESCRIPTION["components"]["schemas"][schema["$ref"].split("/")[-1]]
    for choice in schema.get("anyOf", []):
        yield from flawed_values(choice, known, name)
    if schema.get("type") == "string":
        yield from (f"{example(schema, known, name)}{flaw}" for flaw in FLAWS[:2])
        files = [file for flaw in FLAWS for file in flawed_files(flaw)]
        if name in ("record", "position", "start"):
            yield from files
        elif name == "file":
            yield from (base64.b64encode(as_bytes(file)).decode() for file in files)
    elif schema.get("type") == "array":
        sound = example(schema, known, name)
        yield from ([item, *sound[1:]] for item in flawed_values(schema["items"], known, name))
    elif schema.get("type") == "object":
        sound = example(schema, known)
        yield from (sound | {f"a{flaw}": f"a{flaw}"} for flaw in FLAWS[:2])
        for key, part in schema.get("properties", {}).items():
            yield from (sound | {key: value} for value in flawed_values(part, known, key))


def requests_to(path, route, known):
    """Each as its address, body and extra headers."""

    def address(flawed=None, flaw=""):
        def part(found):
            text = f"{known.get(found[1], 1)}{flaw if found[1] == flawed else ''}"
            return quote_from_bytes(as_bytes(text))

        return re.sub(r"{(\w+)}", part, path)

    content = route.get("requestBody", {}).get("content", {}).get("application/json")
    body = content and example(content["schema"], known)
    for value in flawed_values(content["schema"], known, "") if content else []:
        yield address(), value, {}
    for parameter in route.get("parameters", []):
        name = parameter["name"]
        for flaw in FLAWS[:2]:
            if parameter["in"] == "path":
                yield address(name, flaw), body, {}
            elif parameter["in"] == "query":
                yield f"{address()}?{urlencode({name: as_bytes(f'a#a{flaw}')})}", body, {}
    # HTTP's parser lets no NUL into a header.
    half = as_bytes(f"a{HALF_AN_EMOJI}")
    yield address(), body, {"Regalia-Guest": half, "Authorization": b"Bearer " + half}
    harmless = dict.fromkeys(["User-Agent", "Cookie", "Regalia-Club", "X-Forwarded-For"], half)
    yield address(), body, harmless | {"Host": half, "Origin": b"http://" + half}


@postgresql_when_thorough
def test_no_route_fails(server):
    victim, failures, sent = Victim(server), set(), 0
    tree = server.post("/boards/start", game="splendor")
    board = victim.player.post("/boards", tree=tree)["id"]
    known = {"game": "splendor", "record": RECORD, "start": tree["start"], "title": "Cup"}
    known |= {"player_id": victim.rival.id, "player": victim.rival.id, "subject": victim.rival.id}
    known |= {"tournament_id": victim.cup.id, "study": victim.over.id, "seats": ["human"] * 2}
    known |= {"clock": {"seconds": 600}, "system": "round-robin", "move": "take red red"}
    boss = admin(server)
    for method, path, route in sorted(ROUTES, key=lambda route: route[:2] == ("DELETE", "/api/me")):
        is_for_waiting = re.search("join|seat|invit|start", path)
        table = victim.waiting if is_for_waiting else victim.running
        ids = {"table_id": table.id, "study_id": board if "boards" in path else victim.over.id}
        ids |= {"version": table.state()["version"], "invite": table.invite}
        caller = {
            "Regalia-Guest": (boss if "/admin" in path else victim.player).token,
            "Authorization": f"Bearer {table.host if is_for_waiting else table.tokens[0]}",
        }
        for address, body, headers in requests_to(path, route, known | ids):
            text = None if body is None else json.dumps(body)
            answers = [server.http.request(method, address, content=text, headers=caller | headers)]
            # What was stored must open again.
            if (
                path in ("/api/studies", "/api/boards")
                and method == "POST"
                and answers[0].is_success
            ):
                kept = answers[0].json()["id"]
                kinds = ["boards"] if path == "/api/boards" else ["boards", "studies"]
                answers += [server.call("GET", f"/{kind}/{kept}") for kind in kinds]
            sent += 1
            if any(answer.status_code >= 500 for answer in answers):
                failures.add(f"{method} {address} {[*headers]} {str(text)[:130]}")
    assert not failures, "\n".join(sorted(failures))
    assert sent > 1000


@pytest.mark.parametrize("flaw", FLAWS[:2], ids=["half an emoji", "NUL"])
def test_no_socket_fails(server, flaw):
    table = server.table()
    move = {"type": "move", "version": table.state()["version"], "move": "take red red"}
    with table.socket(0) as socket:
        socket.next("state")
        for part in ("type", "move", "key", f"a{flaw}"):
            text = json.dumps(move | {part: f"a{flaw}"}, ensure_ascii=False)
            for message in (json.dumps(json.loads(text)), as_bytes(text)):
                socket.connection.send(message)
                assert socket.next("error")["code"] != "server-error"
        socket.send(**move)
        assert socket.next("state")["to_move"] == 1


def test_a_records_name_with_half_an_emoji_is_shown_with_a_mark_in_its_place(server):
    record = RECORD.replace("\n\n", '\nname 0: "Dana \\ud83d"\nname 1: "\\ud83d\\ude00"\n\n', 1)
    study = server.post("/studies", record=record)["id"]
    assert server.get(f"/studies/{study}")["names"] == ["Dana \ufffd", "😀"]
