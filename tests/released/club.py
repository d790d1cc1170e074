"""A small club's life on a server, and all that can afterwards be read there."""

import regalia
from tests.released.probes import shape

# These follow the time of day.
_PASSING = ("now", "clock", "turn_began")


def _play(table, moves):
    """People play as `greedy` does."""
    for _ in range(moves):
        state = table.await_turn(*table.tokens)
        if not state["is_over"]:
            table.play(regalia.bot("greedy", 1).choose(regalia.from_view(state["view"], 1)))
    table.await_turn(*table.tokens)
    return table


def live(server, record):
    """Returns the secrets that its players would have kept."""
    guests = [server.post("/guests", name=name)["token"] for name in ("Dana", "امید", "נועה")]
    pair = {"guests": guests[:2]}
    tables = {
        "waiting": server.table(["human", "human", "easy"], "citadels", join=False, listed=True),
        "closed": server.table(join=False),
        "running": _play(server.table(**pair), 9),
        "running-citadels": _play(
            server.table(
                ["human"] * 3 + ["easy"], "citadels", guests=guests, options={"edition": "2016"}
            ),
            25,
        ),
        "timed": _play(server.table(clock={"seconds": 86_400, "increment": 10}), 3),
        "rated": _play(server.table(**pair), 500),
        "rated-citadels": _play(server.table(["human", "easy"], "citadels", guests=guests), 900),
        "resigned": _play(server.table(**pair), 1),
        "practice": _play(server.table(["human", "easy"], guests=guests), 3),
    }
    tables["waiting"].join("Dana", guests[0])
    server.post(f"{tables['closed'].path}/close", tables["closed"].host)
    tables["running"].do("chat", 1, text="سلام <b>")
    tables["running"].do("leave", 0)
    tables["running"].do("return", 0)
    code = tables["running"].do("transfer", 1)["code"]
    tables["running"].tokens[1] = tables["running"].do("claim", None, code=code)["token"]
    tables["resigned"].do("resign", 1)
    rematch = tables["rated"].do("rematch", 0)["id"]
    practice = tables["practice"]
    practice.do("hint", 0)
    practice.do("undo", 0, version=practice.state()["version"], practice=True)
    origin = {"study": tables["rated"].id, "frame": 10}
    tables["played-on"] = _play(server.table(["human", "easy"], origin=origin), 1)
    kept = {
        name: {"id": own.id, "invite": own.invite, "host_token": own.host, "tokens": own.tokens}
        for name, own in tables.items()
    }
    study = server.post("/studies", record=record)["id"]
    return {"guests": guests, "tables": kept, "rematch": rematch, "study": study}


def readings(server, kept):
    found = {}
    for name, table in kept["tables"].items():
        path, token = f"/tables/{table['id']}", next(iter(table["tokens"].values()), None)
        state = server.get(path, token, since=0)
        if name == "timed":
            # Its clock has run out since, and a bot has stood in.
            state = {"events": state["events"][:18], "increment": state["clock"]["increment"]}
        found[name] = {key: part for key, part in state.items() if key not in _PASSING}
        found[name] |= server.get(f"{path}/chat") | server.get(f"{path}/ratings")
        if state.get("is_over"):
            found[name]["record"] = server.call("GET", f"{path}/record").text
    for number, guest in enumerate(kept["guests"]):
        found[f"guest {number}"] = [
            server.get("/me", guest=guest),
            server.get("/me/tables", guest=guest),
            server.get("/me/tables", guest=guest, status="over"),
        ]
    study = server.get(f"/studies/{kept['study']}", seat="all")
    return found | {
        "rematch": server.get(f"/tables/{kept['rematch']}")["seats"],
        "leaders": [server.get(f"/leaderboard/{game}") for game in ("splendor", "citadels")],
        "study": study | {"frames": study["frames"][-1:]},
    }


def answers(server, record):
    """The shapes of the answers that OpenAPI does not describe."""
    table = server.table(["human", "easy"], clock={"seconds": 600})
    study = server.post("/studies", record=record)
    opening = regalia.new("splendor", seed=1).record()
    puzzles = server.get("/puzzles/splendor")
    found = {
        "games": server.get("/games"),
        "options": server.post("/games/citadels/options", players=4),
        "health": server.get("/health"),
        "guest": server.post("/guests", name="Dana"),
        "transfer": table.do("transfer", 0),
        "hint": table.do("hint", 0) | {"reason": {}},
        "study": study,
        "review": server.get(f"/studies/{study['id']}/review"),
        "companion": server.post("/companion", record=opening, seat=0),
        "puzzles": puzzles,
        "puzzle": server.post(f"/puzzles/splendor/{puzzles['puzzles'][0]['id']}"),
        "refusal": table.send("moves", 0, version=0, move="pass").json(),
    }
    with table.socket(0) as socket:
        found |= {kind: socket.next(kind) for kind in ("state", "presence")}
        socket.send(type="ping")
        found["pong"] = socket.next("pong")
    # Which cards and prices these hold depends on the deal.
    for name in ("state", "puzzle"):
        found[name]["view"] = {}
    return shape(found)
