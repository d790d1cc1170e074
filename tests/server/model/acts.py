"""The ordinary things that people do. Each returns whether the server carried it out."""

import regalia
from tests.server.model.world import Cup

MINUTE, DAY = 60, 86_400
ACTS = {}


def act(weight, choices=lambda world: [None]):
    """An act is offered whenever it has something to choose from, and is given one of those."""

    def register(function):
        ACTS[function.__name__] = (weight, choices, function)
        return function

    return register


def _people(world):
    return world.active


def _seats(*statuses):
    return lambda world: world.seated(*statuses)


def _movers(world):
    return [
        (table, seat, person)
        for table, seat, person in world.seated("playing")
        if table.state["to_move"] == seat and table.state["seats"][seat]["status"] == "present"
    ]


def _alone_to_move(world):
    return [found for found in _movers(world) if sum(map(bool, found[0].holders)) == 1]


def _with_seat_status(status, *seat_statuses):
    return lambda world: [
        (table, seat, person)
        for table, seat, person in world.seated(status)
        if table.state["seats"][seat]["status"] in seat_statuses
    ]


def _hosted(world):
    tables = world.with_status("waiting")
    return [table for table in tables if table.host in world.active]


def _with_free_seat(world):
    return [t for t in _hosted(world) if any(s["status"] == "free" for s in t.state["seats"])]


def _as_host(world, table, method, action, **body):
    token = world.tokens(table.host, table)[None]
    return world.ask(table.host, method, f"{table.path}/{action}", token, **body)


def _outsiders(world, table):
    return [person for person in world.active if person.id not in table.holders]


@act(6, lambda world: world.active if len(world.with_status("waiting", "playing")) < 7 else [])
def make_table(world, host):
    rng = world.rng
    made = world.ask(
        host,
        "POST",
        "/tables",
        game=rng.choice(["splendor", "splendor", "citadels"]),
        seats=["human", *rng.choices(["human", "human", "random"], k=rng.choice([1, 1, 2]))],
        clock=rng.choice([None, {"seconds": 10 * MINUTE}, {"days": 1}]),
        listed=rng.random() < 0.3,
        wait_for_host=rng.random() < 0.2,
    )
    table = world.note(made["id"], host=host, invite=made["invite"])
    return world.ask(host, "POST", f"{table.path}/join", invite=table.invite)


@act(1, _people)
def play_against_a_bot(world, host):
    terms = {"game": "splendor", "seats": ["human", "random"], "join": [{"seat": 0}]}
    return world.note(world.ask(host, "POST", "/tables", **terms)["id"], host=host)


@act(12, _with_free_seat)
def join(world, table):
    outsiders = _outsiders(world, table)
    path = f"{table.path}/join"
    return outsiders and world.ask(world.rng.choice(outsiders), "POST", path, invite=table.invite)


@act(4, _with_free_seat)
def invite(world, table):
    outsiders = _outsiders(world, table)
    player = outsiders and world.rng.choice(outsiders).id
    return player and _as_host(world, table, "POST", "invitations", player=player)


@act(20, _with_seat_status("waiting", "invited"))
def accept(world, seated):
    return world.at_seat(*seated, "accept")


@act(2, _hosted)
def reorder_seats(world, table):
    order = list(range(len(table.state["seats"])))
    world.rng.shuffle(order)
    token = world.tokens(table.host, table)[None]
    version = world.server.get(table.path)["version"]
    return world.ask(table.host, "PUT", f"{table.path}/seats", token, version=version, seats=order)


@act(4, _hosted)
def start(world, table):
    return _as_host(world, table, "POST", "start")


@act(1, _hosted)
def close_as_host(world, table):
    return _as_host(world, table, "POST", "close")


def _play(world, table, moves):
    """Whoever is to move plays, for so many moves or until nobody here can."""
    tokens = {
        seat: world.tokens(person, table)[seat]
        for at, seat, person in world.seated("playing")
        if at is table
    }
    bot = regalia.bot("greedy", world.rng.randrange(2**32))
    state = world.server.get(table.path)
    for played in range(moves):
        while state["to_move"] is not None and not state["paused"]:
            if state["seats"][state["to_move"]]["status"] == "present" and (
                not state["seats"][state["to_move"]]["bot"]
            ):
                break
            state = world.server.get(table.path, since=state["version"], wait=5)
        if state["to_move"] not in tokens or state["paused"]:
            return played
        token = tokens[state["to_move"]]
        state = world.server.get(table.path, token)
        # One who has come back has half a minute, which a slow machine can really use up.
        if not state["legal_moves"]:
            return played
        move = {
            "move": bot.choose(regalia.from_view(state["view"], 1)),
            "version": state["version"],
        }
        answer = world.server.call("POST", f"{table.path}/moves", token, **move)
        if (state := answer.json()).get("code") == "out-of-time":
            return played
        assert answer.is_success, state
    return moves


@act(16, _movers)
def move(world, seated):
    return _play(world, seated[0], world.rng.choice([1, 3, 8]))


@act(2, lambda world: [found for found in _movers(world) if found[0].state["game"] == "splendor"])
def play_to_the_end(world, seated):
    return _play(world, seated[0], 1000)


@act(4, _seats("playing"))
def undo(world, seated):
    table, _, person = seated
    world.tokens(person, table)
    version = world.server.get(table.path)["version"]
    return world.at_seat(*seated, "undo", version=version, practice=True)


@act(3, _alone_to_move)
def hint(world, seated):
    return world.at_seat(*seated, "hint")


@act(3, _seats("playing"))
def resign(world, seated):
    return world.at_seat(*seated, "resign")


@act(3, _seats("waiting", "playing"))
def leave(world, seated):
    return world.at_seat(*seated, "leave")


@act(5, _with_seat_status("playing", "left", "timed-out"))
def come_back(world, seated):
    return world.at_seat(*seated, "return")


@act(3, lambda world: [s for s in world.seated("playing", "over") if s[0].state["result"]])
def rematch(world, seated):
    made = world.at_seat(*seated, "rematch")
    return made and world.note(made["id"], host=seated[0].host, chat=seated[0].chat)


@act(7, _seats("waiting", "playing", "over"))
def chat(world, seated):
    table, _, person = seated
    text = f"Line {len(world.story)}"
    if said := world.at_seat(*seated, "chat", text=text):
        assert not person.is_muted
        table.chat.append((person, text))
    return said


@act(2)
def let_time_pass(world, _):
    world.shift.by(world.rng.choice([11 * MINUTE, 11 * MINUTE, 2 * DAY, 8 * DAY]))
    return True


@act(2, _people)
def link_device(world, person):
    person.devices.append(person.devices[0].another())
    return True


@act(2, lambda world: [person for person in world.active if len(person.devices) > 1])
def sign_out(world, person):
    lost = person.devices.pop(world.rng.randrange(len(person.devices)))
    person.devices[0].sign_out(lost)
    assert lost.refusal("GET", "/me") == (401, "bad-guest")
    return True


@act(2, _people)
def rename(world, person):
    name = world.new_name()
    if renamed := world.ask(person, "PATCH", "/me", name=name):
        assert not person.is_muted
        person.name = name
    return renamed


@act(1.5, _people)
def block(world, person):
    other = world.rng.choice([own for own in world.active if own is not person])
    method = "DELETE" if other.id in person.blocked else "PUT"
    person.devices[0].do(method, f"/me/blocks/{other.id}")
    person.blocked ^= {other.id}
    return True


@act(1, lambda world: world.active + world.with_standing("banned"))
def erase(world, person):
    if world.rng.random() < 0.5:
        person.devices[0].do("DELETE", "/me")
    else:
        world.admin.act("erase", person.id)
    if person.standing == "active":
        person.past_cups = {cup.id for cup in _cups("over", "cancelled")(world)}
    person.standing = "erased"
    world.add_person()
    return True


@act(1, _people)
def ban(world, person):
    world.admin.act("ban", person.id)
    person.standing = "banned"
    world.add_person()
    return True


@act(0.5, lambda world: world.with_standing("banned"))
def unban(world, person):
    world.admin.act("unban", person.id)
    person.standing = "active"
    return True


@act(1, _people)
def mute(world, person):
    """The mute is lifted at once after the player has tried to speak, since time also jumps."""
    world.admin.act("mute", person.id)
    person.is_muted = True
    rename(world, person)
    for seated in world.seated("waiting", "playing"):
        if seated[2] is person:
            chat(world, seated)
    world.admin.act("unmute", person.id)
    person.is_muted = False
    return True


@act(1, _people)
def rename_as_admin(world, person):
    person.name = world.new_name()
    world.admin.act("rename", person.id, name=person.name)
    return True


def _as_admin(world, kind, table):
    world.story.append(f"  The admin: {kind} {table.id}")
    response = world.server.call(
        "POST", "/admin/acts", guest=world.admin.token, kind=kind, subject=table.id
    )
    assert response.status_code in (200, 409), response.text
    return response.is_success


@act(1.5, lambda world: world.with_status("waiting", "playing"))
def close(world, table):
    return _as_admin(world, "close", table)


@act(1.5, lambda world: [t for t in world.with_status("playing", "over") if t.state["rated"]])
def annul(world, table):
    table.is_annulled |= _as_admin(world, "annul", table)
    return table.is_annulled


@act(0.7)
def restart(world, _):
    world.server.restart()
    return True


def _cups(*statuses):
    return lambda world: [cup for cup in world.cups if cup.state["status"] in statuses]


@act(4, lambda world: [] if _cups("open", "running")(world) else world.active)
def make_tournament(world, organiser):
    system = world.rng.choice([{"system": "swiss", "rounds": 2}, {"system": "round-robin"}])
    terms = {"game": "splendor", "clock": {"seconds": 10 * MINUTE}, "pause_seconds": 0}
    # Only a jump of the clock passes this deadline, however slow the machine is.
    terms |= {"table_size": world.rng.choice([2, 2, 3]), "wait_seconds": 10 * MINUTE}
    made = world.ask(organiser, "POST", "/tournaments", title="Cup", **terms, **system)
    cup = Cup(made["id"], organiser, made["invite"], made)
    world.cups.append(cup)
    for person in world.rng.sample(world.active, 3):
        world.ask(person, "POST", f"{cup.path}/join", invite=cup.invite)
    return True


@act(3, _cups("open", "running"))
def enter(world, cup):
    return world.ask(world.rng.choice(world.active), "POST", f"{cup.path}/join", invite=cup.invite)


@act(1, _cups("open", "running"))
def withdraw(world, cup):
    return world.ask(world.rng.choice(world.active), "POST", f"{cup.path}/withdraw")


@act(6, _cups("open"))
def start_tournament(world, cup):
    return world.ask(cup.organiser, "POST", f"{cup.path}/start")


@act(0.5, _cups("running"))
def call_off(world, cup):
    return cup.organiser in world.active and world.ask(cup.organiser, "POST", f"{cup.path}/cancel")
