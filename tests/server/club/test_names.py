"""Logs, lists and chat refer to a player by id, and show the name that the player has now."""

from sqlalchemy import select

from regalia.server.store import schema
from tests.support.club import admin, everything_stored, finished, player, table_of
from tests.support.server import Table
from tests.support.stored import writing


def names(table):
    return [seat["name"] for seat in table["seats"]]


def chat(table, seat=None):
    lines = table.server.get(f"{table.path}/chat", table.tokens.get(seat))["messages"]
    return [(line["seat"], line["name"], line["text"]) for line in lines]


def waiting_table(host, seats=2, **terms):
    terms = {"game": "splendor", "seats": ["human"] * seats, "wait_for_host": True} | terms
    return Table(host.server, host.post("/tables", **terms))


def join_for_other(table, device, name):
    return device.post(f"{table.path}/join", name=name, invite=table.invite, for_other=True)


def logs(server):
    with writing(server) as connection:
        return set(connection.execute(select(schema.play.entries)).all())


def test_a_line_stays_its_writers_when_the_seats_are_reordered(server):
    host = player(server, None)
    table = waiting_table(host, 3)
    table.join(None, host.token)
    table.join("Bob")
    table.do("chat", 0, text="hello")
    with table.socket() as watcher:
        watcher.next("chat")
        for seats, moved_to in (([1, 0, "easy"], 1), (["easy", 0, 1], 2), ([0, 1, "easy"], None)):
            body = {"version": table.state()["version"], "seats": seats}
            server.call("PUT", f"{table.path}/seats", table.host, **body).raise_for_status()
            told = watcher.next("chat")
            assert (told["reset"], told["messages"][0]["seat"]) == (True, moved_to)
            assert server.get(f"{table.path}/chat")["messages"] == told["messages"]
            assert (told["messages"][0]["name"], told["messages"][0]["guest"]) == (None, host.id)


def test_a_new_name_shows_everywhere_and_rewrites_no_log(server):
    ann, bob = player(server, "Ann"), player(server, "Bob")
    old, running = finished(ann, bob), table_of(ann, bob)
    running.do("chat", 0, text="hello")
    before = logs(server)
    with running.socket(1) as socket:
        version = socket.next("state")["version"]
        socket.next("chat")
        ann.do("PATCH", "/me", name="Anna")
        assert socket.next("chat")["messages"][0]["name"] == "Anna"
        state = socket.next("state")
        assert (names(state), state["version"], state["events"]) == (["Anna", "Bob"], version, [])
    listed = [bob.get("/me/tables", status=status)["tables"][0] for status in ("active", "over")]
    assert [names(table) for table in (old.state(), *listed)] == [["Anna", "Bob"]] * 3
    assert "name 0: Anna\n" in server.call("GET", f"{old.path}/record").text
    assert before <= logs(server)


def test_a_name_is_stored_once(server):
    ann, bob = player(server, "Quintessa"), player(server, "Bob")
    table = finished(ann, bob)
    table.do("chat", 0, text="hello")
    table.do("rematch", 0)
    assert everything_stored(server).count("Quintessa") == 1


def test_a_name_given_on_joining_labels_that_seat_alone(server):
    dana = player(server, "Dana")
    table = waiting_table(dana)
    table.join("Grandpa", dana.token)
    assert (names(table.state())[0], dana.get("/me")["name"]) == ("Grandpa", "Dana")
    dana.do("PATCH", "/me", name="Dee")
    assert names(table.state())[0] == "Dee"


def test_a_player_with_no_name_takes_the_one_that_they_join_under(server):
    dana, bob = player(server, None), player(server, "Bob")
    earlier, table = table_of(dana, bob), waiting_table(bob)
    refused = dana.refusal("POST", f"{table.path}/join", name="Nobody", invite="wrong")
    join_for_other(table, dana, "Grandpa")
    assert (refused, dana.get("/me")["name"]) == ((403, "bad-invite"), None)
    table.join("Dana", dana.token)
    assert (dana.get("/me")["name"], names(earlier.state())) == ("Dana", ["Dana", "Bob"])


def test_a_shared_devices_seats_are_all_its_players_to_open(server):
    dana = player(server, "Dana")
    table = waiting_table(dana, wait_for_host=False)
    table.join(None, dana.token)
    table.tokens[1] = join_for_other(table, dana, "Grandpa")["token"]
    table.play()
    (listed,) = dana.get("/me/tables")["tables"]
    assert (names(listed), listed["my_seats"], listed["awaits_me"]) == (
        ["Dana", "Grandpa"],
        [0, 1],
        True,
    )
    assert (listed["seats"][1]["guest"], listed["rated"]) == (None, False)
    assert len(dana.another().post(f"{table.path}/sit")["seats"]) == 2


def test_an_admins_rename_is_not_undone_by_joining(server):
    rude = player(server, "Rude")
    before = waiting_table(rude)
    join_for_other(before, rude, "Ruder")
    admin(server).act("rename", rude.id, name="Polite")
    after = waiting_table(rude)
    after.join("Rude", rude.token)
    assert (names(before.state())[0], names(after.state())[0]) == (None, "Polite")
    assert rude.get("/me")["name"] == "Polite"


def test_a_muted_player_names_no_seat(server):
    rude = player(server, "Rude")
    admin(server).act("mute", rude.id)
    table = waiting_table(rude, 4, listed=True)
    table.join("An insult", rude.token)
    join_for_other(table, rude, "An insult")
    table.join("An insult")
    (listed,) = [shown for shown in server.get("/tables")["tables"] if shown["id"] == table.id]
    assert names(listed) == ["Rude", None, None, None]


def test_erasure_takes_all_that_a_player_typed_and_rewrites_no_log(server):
    dana, bob = player(server, "Zuleika"), player(server, "Bob")
    table = waiting_table(dana, 3, wait_for_host=False)
    table.join("Zephyrine", dana.token)
    table.tokens[1] = join_for_other(table, dana, "Zebulon")["token"]
    table.join(None, bob.token)
    for seat, text in enumerate(["Zucchini", "Zeppelin", "Mine"]):
        table.do("chat", seat, text=text)
    before = logs(server)
    dana.do("DELETE", "/me")
    stored = everything_stored(server)
    typed = ("Zuleika", "Zephyrine", "Zebulon", "Zucchini", "Zeppelin")
    assert [word for word in typed if word in stored] == []
    assert before <= logs(server)
    assert (names(table.state()), chat(table)) == ([None, None, "Bob"], [(2, "Bob", "Mine")])
    assert table.state()["result"]["winners"] == [2]


def test_a_rematch_goes_on_with_the_same_chat(server):
    table = finished(player(server, "Ann"), player(server, "Bob"))
    table.do("chat", 1, text="Again?")
    made = {"id": table.do("rematch", 0)["id"], "invite": table.invite, "host_token": table.host}
    rematch = Table(server, made)
    rematch.tokens = {1: table.tokens[0], 0: table.tokens[1]}
    with table.socket(1) as bob, rematch.socket(1) as ann:
        bob.next("chat"), ann.next("chat")
        rematch.do("chat", 1, text="Offered")
        assert bob.next("chat")["messages"][0]["text"] == "Offered"
        table.do("chat", 1, text="Coming")
        assert [ann.next("chat")["messages"][0]["text"] for _ in range(2)] == ["Offered", "Coming"]
    assert chat(table) == [(1, "Bob", "Again?"), (0, "Ann", "Offered"), (1, "Bob", "Coming")]
    assert chat(rematch) == [(0, "Bob", "Again?"), (1, "Ann", "Offered"), (0, "Bob", "Coming")]


def test_a_form_of_address_reaches_the_table_at_once_and_is_erased_with_the_player(server):
    def forms(state):
        return [seat.get("form") for seat in state["seats"]]

    dana, omid = player(server, "Dana"), player(server, "Omid")
    table = table_of(dana, omid)
    assert dana.get("/me/account")["form"] == "neutral"
    with table.socket() as watcher:
        assert forms(watcher.next("state")) == [None, None]
        dana.do("PUT", "/me/form", form="feminine")
        assert forms(watcher.next("state")) == ["feminine", None]
    omid.do("PUT", "/me/form", form="masculine")
    assert forms(table.state()) == ["feminine", "masculine"]
    omid.do("PUT", "/me/form", form="neutral")
    assert forms(table.state()) == ["feminine", None]
    assert dana.get("/me/account")["form"] == "feminine"
    table.do("resign", 1)
    dana.do("DELETE", "/me")
    assert forms(table.state()) == [None, None]
    assert "feminine" not in str(everything_stored(server))
