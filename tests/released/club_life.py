"""A small club's life on a server, which `freeze.py` plays once to make a release's database."""

import time

import regalia
from tests.released import passkey, set_clock
from tests.support.club import Tournament, admin, finished, player, table_of
from tests.support.push import PushService
from tests.support.server import Server, Table, eventually

_DAY = 86_400_000
_NAMES = "Ann Bob Cem Dov Eve Fay Gil Hila Ira Jo Max Mia"


def _play(table, moves):
    """People play as `greedy` does."""
    for _ in range(moves):
        state = table.await_turn(*table.tokens)
        if not state["is_over"]:
            table.play(regalia.bot("greedy", 1).choose(regalia.from_view(state["view"], 1)))
    table.await_turn(*table.tokens)
    return table


def _everyday_tables(server, guests):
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
    tables["rated"].do("chat", 0, text="Again?")
    practice = tables["practice"]
    practice.do("hint", 0)
    practice.do("undo", 0, version=practice.state()["version"], practice=True)
    origin = {"study": tables["rated"].id, "frame": 10}
    tables["played-on"] = _play(server.table(["human", "easy"], origin=origin), 1)
    return tables


def _abandoned_tables(people):
    """In each, Bob is to move, and then stays away for eight days."""
    pair, days = (people["Ann"], people["Bob"]), {"clock": {"days": 3}}
    return {
        "won-on-time": _play(table_of(*pair, **days), 3),
        "won-on-time-then-resigned": _play(table_of(*pair, **days), 3),
        "closed-after-verdict": _play(table_of(*pair, **days), 3),
        "deserted": _play(table_of(*pair), 3),
    }


def _unusual_results(people, tables):
    ann, bob, root = people["Ann"], people["Bob"], people["Root"]
    for table in tables.values():
        eventually(lambda table=table: table.server.get(f"{table.path}/ratings")["ratings"])
        if table.state()["clock"]:
            table.await_turn(0)
    tables["won-on-time-then-resigned"].do("resign", 0)
    root.act("close", tables["closed-after-verdict"].id, reason="It is decided")
    # Ann wins this on points, but has conceded it by her hint.
    hinted = _play(table_of(ann, seats=["human", "random"]), 2)
    hinted.do("hint", 0)
    ann_scored, bot_scored = _play(hinted, 500).state()["result"]["scores"]
    assert ann_scored > bot_scored
    annulled, closed = finished(bob, ann), _play(table_of(ann, bob), 2)
    root.act("annul", annulled.id, reason="Agreed by both")
    root.act("close", closed.id)
    return {
        "hinted": hinted,
        "annulled": annulled,
        "closed-by-admin": closed,
        "two-bots": _play(table_of(bob, seats=["human", "random", "easy"]), 500),
        "expansions": _play(table_of(ann, bob, options={"expansions": ["orient", "cities"]}), 6),
    }


def _unusual_seats(server, people):
    ann, bob = people["Ann"], people["Bob"]
    shared = table_of(ann, seats=["human"] * 3)
    shared.join("Grandpa")
    shared.join("Kid")
    shared.do("chat", 1, text="Grandpa writes")
    alias = table_of(ann, seats=["human"] * 2)
    alias.join("Bobby Tables", bob.token)
    alias.do("chat", 1, text="Bob writes under another name")
    _play(alias, 2).do("resign", 0)
    # The host has no name, and writes before the seats change their order.
    reordered = table_of(people["nameless"], seats=["human", "human", "easy"], wait_for_host=True)
    reordered.do("chat", 0, text="The host writes")
    reordered.join(None, bob.token)
    reordered.do("chat", 1, text="Bob writes")
    seating = {"version": reordered.state()["version"], "seats": ["easy", 0, 1]}
    server.call("PUT", f"{reordered.path}/seats", reordered.host, **seating).raise_for_status()
    reordered.tokens = {seat + 1: token for seat, token in reordered.tokens.items()}
    invited = table_of(ann, seats=["human"] * 2)
    ann.post(f"{invited.path}/invitations", invited.host, player=bob.id)
    before = finished(ann, bob)
    before.do("chat", 1, text="Before the rematch")
    rematch = _as_table(server, before.do("rematch", 0)["id"], before.invite, before.host)
    before.do("rematch", 1)
    rematch.tokens = {1 - seat: token for seat, token in before.tokens.items()}
    rematch.do("chat", 0, text="In the rematch")
    return {
        "shared-device": _play(shared, 4),
        "other-name": alias,
        "reordered": reordered,
        "invited": invited,
        "before-rematch": before,
        "rematch-running": _play(rematch, 2),
    }


def _as_table(server, table_id, invite=None, host=None):
    return Table(server, {"id": table_id, "invite": invite, "host_token": host})


def _moderation(people):
    """Cem is renamed, Eve erases herself, Max is banned and blocked, and Mia is muted."""
    ann, root, tables = people["Ann"], people["Root"], {}
    for name, fate in {"Cem": "renamed", "Eve": "erased", "Max": "banned"}.items():
        tables[fate] = table = finished(people[name], ann)
        table.do("chat", 0, text=f"The {fate} player writes")
        table.do("chat", 1, text="Ann answers")
    tables["erased-running"] = _play(table_of(people["Eve"], ann, people["Bob"]), 3)
    ann.post("/me/reports", player=people["Cem"].id, text="A rude name")
    root.act("dismiss", root.get("/admin/reports")["reports"][0]["id"])
    ann.post("/me/reports", player=people["Max"].id, text="Insults", table=tables["banned"].id)
    for name in ("Max", "Mia"):
        ann.do("PUT", f"/me/blocks/{people[name].id}")
    root.act("rename", people["Cem"].id, name="Player 3", reason="A rude name")
    root.act("mute", people["Mia"].id, hours=48)
    root.act("ban", people["Max"].id, reason="Insults")
    people.pop("Eve").do("DELETE", "/me")
    del tables["erased"].tokens[0], tables["banned"].tokens[0], tables["erased-running"].tokens[0]
    tables["erased-running"].await_turn(1, 2)
    return tables


def _tournaments(server, people):
    """Returns them, and the tables of the games that they wait for."""
    five = [people[name] for name in ("Dov", "Fay", "Gil", "Hila", "Ira")]
    days, robin = {"clock": {"days": 3}}, {"system": "round-robin"}
    made = {
        "swiss-over": Tournament([*five[:4], people["Eve"]], rounds=2, listed=True),
        "round-robin-over": Tournament(five[:3], **robin, title="جام دوستان"),
        "swiss-running": Tournament(five, rounds=3, **days),
        "round-robin-running": Tournament(five[:4], **robin, **days),
        "tables-of-three": Tournament(five, game="citadels", table_size=3, rounds=1, **days),
        "open": Tournament(five[:2], rounds=1, listed=True),
        "cancelled": Tournament(five[:2], rounds=1),
    }
    people["Root"].act("cancel", made["cancelled"].id)
    played_rounds = {"swiss-over": 2, "round-robin-over": 3, "swiss-running": 1}
    played_rounds |= {"round-robin-running": 1, "tables-of-three": 0}
    tables = {}
    for name, rounds in played_rounds.items():
        (tournament := made[name]).start()
        for number in range(1, rounds + 1):
            for pairing in tournament.round(number):
                tournament.decide(pairing)
        if name.endswith("over"):
            tournament.end()
            continue
        # One game of the round is being played, and only one player has come to the other.
        first, second = (pairing for pairing in tournament.round(rounds + 1) if pairing["table"])
        tables[name] = table = _as_table(server, first["table"])
        table.tokens = dict(enumerate(tournament.come(first).values()))
        _play(table, 4).do("chat", 0, text="Good luck")
        tournament.come(second, second["players"][0])
    made["swiss-running"].enter(people["Jo"])
    return {name: {"id": cup.id, "invite": cup.invite} for name, cup in made.items()}, tables


def _study(server, people, study_file):
    """Ann keeps a study, and practises the mistakes of a game that she played badly."""
    ann = people["Ann"]
    upload = server.post("/studies", record=study_file)["id"]
    tree = server.get(f"/boards/{upload}")["tree"]
    board = ann.post("/boards", tree=tree)["id"]
    ann.do("PUT", f"/boards/{board}", tree=tree | {"title": "Changed ✎"}, version=1)
    table = table_of(ann, people["Bob"])
    for _ in range(30):
        table.play()
    table.do("resign", 0)
    done, total = 0, 1
    while done < total:
        part = server.get(f"/studies/{table.id}/review", first=done, seat=0)
        done, total = done + len(part["entries"]), part["total"]
    first, _, *_ = ann.post("/practice/games", study=table.id, seat=0)["exercises"]
    ann.post(f"/practice/mistakes/{table.id}/{first['entry']['frame']}", gives_up=True)
    return {"board": board, "uploaded_study": upload}, table


def _devices(server, people, push):
    ann = people["Ann"]
    phone, lost = ann.another(), ann.another()
    ann.sign_out(lost)
    passkey.register(server, ann.token)
    server.get("/push")  # The server makes its key when it is first asked for.
    push.subscribe(people["Mia"])
    return {
        "phone": phone.token,
        "signed_out": lost.token,
        "recovery_code": ann.post("/me/recovery")["code"],
        "link_code": ann.post("/me/links")["code"],
    }


def live(database, record, study_file):
    """Fills the database, and returns the secrets that its players would have kept."""
    eight_days_ago = set_clock.command(time.time_ns() // 1_000_000 - 8 * _DAY)
    with Server(database, command=eight_days_ago) as earlier:
        people = {name: player(earlier, name) for name in _NAMES.split()}
        people |= {"nameless": player(earlier, None), "Root": admin(earlier, "Root")}
        tables = _abandoned_tables(people)
    with (
        PushService(database.parent) as push,
        Server(database, f"--push-host={push.host}") as server,
    ):
        for thing in (*people.values(), *tables.values()):
            thing.server = server
        guests = [player(server, name).token for name in ("Dana", "امید", "נועה")]
        tables |= _unusual_results(people, tables) | _unusual_seats(server, people)
        tables |= _everyday_tables(server, guests)
        tournaments, tournament_tables = _tournaments(server, people)
        studies, tables["reviewed"] = _study(server, people, study_file)
        erased = people["Eve"].id
        tables |= tournament_tables | _moderation(people)
        profile = server.get(f"/players/{people['Cem'].id}/tables")["tables"]
        return {
            "guests": guests,
            "tables": {
                name: {"id": table.id, "invite": table.invite, "host_token": table.host}
                | {"tokens": table.tokens}
                for name, table in tables.items()
            },
            "rematch": tables["rated"].do("rematch", 0)["id"],
            "study": server.post("/studies", record=record)["id"],
            "people": {name: {"id": one.id, "token": one.token} for name, one in people.items()},
            "erased": erased,
            "tournaments": tournaments,
            "replay": profile[0]["id"],
            **studies,
            **_devices(server, people, push),
            "moment": server.get("/health")["now"],
        }
