"""All that can be read on a server that holds a release's database."""

from operator import itemgetter

import regalia
from tests.released.probes import shape

# These follow the time of day.
_PASSING = ("now", "clock", "turn_began")


def _without(data, keys):
    if isinstance(data, dict):
        return {key: _without(part, keys) for key, part in data.items() if key not in keys}
    return [_without(part, keys) for part in data] if isinstance(data, list) else data


def _table(server, name, table):
    path, token = f"/tables/{table['id']}", next(iter(table["tokens"].values()), None)
    state = server.get(path, token, since=0)
    if name == "timed":
        # Its clock may have run out since, and a bot stood in.
        state = {"events": state["events"][:18], "increment": state["clock"]["increment"]}
    found = {key: part for key, part in state.items() if key not in _PASSING}
    found |= server.get(f"{path}/chat", token) | server.get(f"{path}/ratings")
    if state.get("is_over"):
        found["record"] = server.call("GET", f"{path}/record", token).text
    return found


def _lists(server, guest):
    return [
        server.get("/me", guest=guest),
        server.get("/me/tables", guest=guest),
        server.get("/me/tables", guest=guest, status="over"),
    ]


def _replay(server, replay_id):
    replay = server.get(f"/studies/{replay_id}", seat="all")
    return replay | {"frames": _without(replay["frames"][-1:], ["aids"])}


def _by_name(kept, items, id_field="id"):
    """A list about tables, keyed by their names in `club_life.py`, or else by their ids."""
    names = {table["id"]: name for name, table in kept["tables"].items()}
    return {names.get(item[id_field], item[id_field]): item for item in items}


def _person(server, kept, name):
    path, token = f"/players/{kept['people'][name]['id']}", kept["people"][name]["token"]
    profile = server.get(path)
    # Rivals who were met equally often come in no fixed order.
    found = {"profile": profile | {"rivals": {rival["id"]: rival for rival in profile["rivals"]}}}
    if name != "Max":  # He is banned.
        found["account"] = server.get("/me/account", guest=token)
        found["account"]["blocked"].sort(key=itemgetter("id"))
    if name in ("Ann", "Bob", "Dov", "nameless"):
        found["me"], *lists = _lists(server, token)
        found["active"], found["over"] = (_by_name(kept, page["tables"]) for page in lists)
    if name in ("Ann", "Cem"):
        found["replays"] = _by_name(kept, server.get(f"{path}/tables")["tables"])
    if name in ("Ann", "Max"):
        export = server.get("/me/export", guest=token)
        chats = [
            {"id": table["summary"]["id"], "chat": table["chat"]} for table in export["tables"]
        ]
        export["study"]["mistakes"].sort(key=itemgetter("frame"))
        found["export"] = {part: export[part] for part in ("reports", "moderation", "study")}
        found["export"]["tables"] = _by_name(kept, chats)
    return found


def _club(server, kept):
    """What only releases with players, tournaments and studies have stored."""
    ann, dov, root = (kept["people"][name]["token"] for name in ("Ann", "Dov", "Root"))
    tournaments = {
        name: server.get(f"/tournaments/{cup['id']}", guest=dov)
        | {"csv": server.call("GET", f"/tournaments/{cup['id']}/standings.csv").text}
        for name, cup in kept["tournaments"].items()
    }
    progress = server.get("/practice", guest=ann)
    found = {
        "people": {name: _person(server, kept, name) for name in kept["people"]},
        "erased profile": server.refusal("GET", f"/players/{kept['erased']}"),
        "tournaments": tournaments,
        "tournament lists": server.get("/tournaments", guest=dov),
        "acts": server.get("/admin/acts", guest=root),
        "reports": server.get("/admin/reports", guest=root),
        "unfinished": _by_name(kept, server.get("/admin/tables", guest=root)["tables"]),
        "boards": server.get("/boards", guest=ann),
        "board": server.get(f"/boards/{kept['board']}", guest=ann),
        "uploaded study": server.get(f"/boards/{kept['uploaded_study']}"),
        "replay": _replay(server, kept["replay"]),
        "review": server.get(f"/studies/{kept['tables']['reviewed']['id']}/review", seat=0),
        "progress": progress | {"finished": _by_name(kept, progress["finished"], "study")},
        "mistakes": server.get("/practice/mistakes", guest=ann),
        "push key": server.get("/push"),
    }
    return _without(found, ("now", "seen_at", "exported_at"))


def readings(server, kept):
    """All that can be read on the server, by those who kept these secrets."""
    found = {name: _table(server, name, table) for name, table in kept["tables"].items()}
    found |= {f"guest {at}": _lists(server, guest) for at, guest in enumerate(kept["guests"])}
    found |= {
        "rematch": server.get(f"/tables/{kept['rematch']}")["seats"],
        "leaders": [server.get(f"/leaderboard/{game}") for game in ("splendor", "citadels")],
        "study": _replay(server, kept["study"]),
    }
    return found | (_club(server, kept) if "people" in kept else {})


def study_tree(server, file):
    upload = server.post("/studies", record=file.read_text(encoding="utf-8"))
    return server.get(f"/boards/{upload['id']}")["tree"]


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
