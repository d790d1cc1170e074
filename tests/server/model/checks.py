"""What must hold after every act: all the pages' data agree, and nothing is stuck."""

import time

import regalia

_SHARED_WITH_LISTS = ("status", "result", "to_move", "rated", "practice", "seats")
_PATIENCE_SECONDS = 20


def check_all(world, is_thorough):
    """The server also acts by itself, so it may take for as long as some table moves on."""
    versions, deadline = None, 0
    while True:
        try:
            return _check_once(world, is_thorough)
        except AssertionError:
            latest = [world.server.get(table.path)["version"] for table in world.tables.values()]
            if latest != versions:
                versions, deadline = latest, time.monotonic() + _PATIENCE_SECONDS
            elif time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _check_once(world, is_thorough):
    for cup in world.cups:
        cup.state = world.server.get(cup.path)
        for pairing in cup.state["pairings"]:
            if pairing["table"]:
                world.note(pairing["table"])
    now = world.server.get("/health")["now"]
    for table in world.tables.values():
        _refresh(world, table)
        _check_table(world, table)
    for cup in world.cups:
        _check_tournament(world, cup, now)
    for person in world.active:
        _check_lists(world, person)
    for table in world.tables.values():
        if is_thorough or table.checked != table.state["version"]:
            _check_result(world, table)
        if is_thorough or table.chat:
            _check_chat(world, table)
        table.checked = table.state["version"]
    if is_thorough:
        _check_people(world)


def _refresh(world, table):
    before, state = table.state, world.server.get(table.path)
    assert state["version"] >= before["version"]
    assert before["result"] in (None, state["result"]), "a result has changed"
    table.state = state


def _check_table(world, table):
    state = table.state
    assert state["status"] != "over" or state["result"]
    assert state["status"] not in ("waiting", "closed") or not state["result"]
    assert not (table.is_annulled and state["rated"])
    for seat in state["seats"]:
        if person := world.people.get(seat["guest"]):
            assert seat["name"] == (None if person.standing == "erased" else person.name)
    gone = [
        seat
        for seat in state["seats"]
        if seat["holder"] and world.people[seat["holder"]].standing != "active"
    ]
    if state["status"] == "waiting":
        assert not gone or state.get("tournament"), "it waits for a player who has gone"
        is_full = all(seat["status"] == "present" for seat in state["seats"])
        assert not is_full or state["wait_for_host"], "a full table has not started"
        assert state.get("tournament") or table.host in world.active or state["rematch_of"]
        if table.host and not state["rematch_of"]:
            assert table.host.blocked.isdisjoint(table.holders), "a blocked player has a seat"
    if state["status"] == "playing":
        assert all(seat["stand_in"] for seat in gone), "it waits for a player who has gone"
        mover, clock = state["seats"][state["to_move"]], state["clock"]
        if state["paused"]:
            assert any(seat["may_return"] for seat in state["seats"])
        else:
            assert (mover["bot"], mover["stand_in"]) == (None, None), "a bot has not moved"
        if clock and clock["running"] is not None:
            assert clock["remaining"][clock["running"]] > 0, "a time-out has not come"


def _listed(device, path, **query):
    return {table["id"]: table for table in device.get(path, **query)["tables"]}


def _check_lists(world, person):
    device = person.devices[-1]
    active, over = (_listed(device, "/me/tables", status=kind) for kind in ("active", "over"))
    for table in world.tables.values():
        state = table.state
        seats = [seat for seat, holder in enumerate(table.holders) if holder == person.id]
        listed = over.get(table.id) or active.get(table.id)
        if seats and state["status"] != "closed":
            assert table.id in (over if state["result"] else active)
        if table.host is person and state["status"] == "waiting":
            assert table.id in active
        if not listed:
            continue
        assert state["status"] != "closed"
        assert seats or table.host is person
        assert (table.id in over) == bool(state["result"]) != (table.id in active)
        for key in _SHARED_WITH_LISTS:
            assert listed[key] == state[key], key
        assert listed["my_seats"] == seats
        if state["status"] != "waiting":
            is_to_move = state["to_move"] in seats and not state["result"]
            is_here = is_to_move and state["seats"][state["to_move"]]["status"] == "present"
            assert listed["awaits_me"] == is_here
        assert (listed["rating_change"] is not None) == bool(
            seats and state["result"] and state["rated"]
        )
    assert {*active, *over} <= set(world.tables)


def _check_result(world, table):
    server, state = world.server, table.state
    changes = server.get(f"{table.path}/ratings")["ratings"]
    record = server.call("GET", f"{table.path}/record")
    assert record.is_success == bool(state["result"])
    if not (state["result"] and state["rated"]):
        assert not changes, "a rating has no game behind it"
    else:
        living = [id for id, own in world.people.items() if own.standing != "erased"]
        rated = {at for at, seat in enumerate(state["seats"]) if seat["guest"] in living}
        assert rated <= {change["seat"] for change in changes}
        places = state["result"]["places"]
        for change in changes:
            gain, place = change["after"] - change["before"], places[change["seat"]]
            if places.count(place) == 1:
                assert place > 1 or gain >= 0, "a win has cost points"
                assert place < len(places) or gain <= 0, "the last place has gained points"
    if state["result"]:
        assert regalia.from_record(record.text).result == state["result"]
        assert server.get(f"/studies/{table.id}")["result"] == state["result"]
        for person in world.with_standing("erased"):
            assert f": {person.name}\n" not in record.text


def _check_chat(world, table):
    path = f"{table.path}/chat"
    shown = [(line["name"], line["text"]) for line in world.admin.get(path)["messages"]]
    kept = [(writer.name, text) for writer, text in table.chat if writer.standing != "erased"]
    assert shown == kept
    if table.state["listed"] or table.state.get("tournament"):
        assert world.server.refusal("GET", path) == (403, "private-chat")


def _check_people(world):
    for person in world.people.values():
        profile = world.server.call("GET", f"/players/{person.id}")
        if person.standing == "erased":
            assert profile.status_code == 404
            continue
        decided = [
            (table.state, table.holders.index(person.id))
            for table in world.tables.values()
            if table.state["result"] and person.id in table.holders
        ]
        counted = [(state, seat) for state, seat in decided if state["rated"]]
        ratings = profile.json()["ratings"]
        assert profile.json()["name"] == person.name
        assert sum(rating["games"] for rating in ratings) == len(counted)
        replays = world.server.get(f"/players/{person.id}/tables")["tables"]
        results = [world.server.get(f"/studies/{replay['id']}")["result"] for replay in replays]
        assert all(state["result"] in results for state, _ in counted)
        assert not {replay["id"] for replay in replays} & set(world.tables), "a table's id leaks"


def _check_tournament(world, cup, now):
    state = cup.state
    standings = {row["id"]: row for row in state["standings"]}
    for id, row in standings.items():
        person = world.people[id]
        assert row["name"] == (None if person.standing == "erased" else person.name)
        if person.standing != "active" and cup.id not in person.past_cups:
            assert (row["status"], id in state["winners"]) == ("removed", False)
    assert state["status"] != "open" or not state["next_round_at"], "a tournament has not started"
    is_waiting_for_a_game = False
    for pairing in state["pairings"]:
        if not pairing["table"]:
            continue
        table = world.tables[pairing["table"]]
        if result := table.state["result"]:
            assert pairing["places"], "a result has not reached its tournament"
            places = dict(zip(pairing["players"], pairing["places"], strict=True))
            for holder, place in zip(table.holders, result["places"], strict=True):
                assert places.get(holder, place) == place
        elif table.state["status"] == "waiting":
            assert state["status"] == "running"
            assert pairing["deadline"] > now, "a round waits past its deadline"
            seats = [(s["status"], standings[s["guest"]]["status"]) for s in table.state["seats"]]
            assert ("invited", "playing") in seats, "a round waits for nobody who will come"
            assert "removed" not in [entry for _, entry in seats]
        is_waiting_for_a_game |= table.state["status"] != "closed" and not result
    assert state["status"] != "running" or is_waiting_for_a_game, "a tournament has stalled"
    assert state["status"] != "over" or not is_waiting_for_a_game
