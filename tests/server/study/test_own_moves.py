"""A player's review, figures and practice hold only the moves that they made, and each once."""

from tests.analysis.test_analysis import blunder
from tests.server.study.test_boards import lost_table, new_guest
from tests.support.server import eventually
from tests.support.thorough import postgresql_when_thorough

pytestmark = postgresql_when_thorough


def learn(server, guest, study, seat):
    """The game's review, its figures for the seat, and all of the player's exercises."""
    entries, total = [], 1
    while len(entries) < total:
        part = server.get(f"/studies/{study}/review", first=len(entries))
        entries, total = entries + part["entries"], part["total"]
    token = guest["token"]
    server.post("/practice/games", guest=token, study=study, seat=seat)
    games = server.get("/practice", guest=token)["reviewed"]
    due = server.get("/practice/mistakes", guest=token)["exercises"]
    return entries, next(game for game in games if game["study"] == study), due


def test_a_stand_ins_move_is_not_judged_or_counted(server):
    guest = new_guest(server)
    table = server.table(guests=[guest["token"], None])
    table.play("take red red")
    table.play("take blue blue")
    table.do("leave", 0)
    eventually(lambda: table.state()["to_move"] == 1)
    table.do("resign", 1)
    entries, figures, _ = learn(server, guest, table.id, 0)
    assert [(entry.get("seat"), entry.get("played_by")) for entry in entries[1:4]] == [
        (0, None),
        (1, None),
        (None, "stand-in"),
    ]
    assert (figures["moves"], figures["loss_per_move"]) == (1, entries[1]["loss"])


def test_playing_on_adds_none_of_the_earlier_games_mistakes(server):
    guest = new_guest(server)
    first = lost_table(server, guest).id
    _, _, due = learn(server, guest, first, 1)
    origin = {"study": first, "frame": 1}
    again = server.table(guests=[None, guest["token"]], origin=origin)
    again.do("resign", 1)
    entries, figures, still_due = learn(server, guest, again.id, 1)
    assert (entries[1]["played_by"], figures["moves"], figures["kinds"]) == ("earlier-game", 0, {})
    assert (len(due), still_due) == (1, due)


def test_a_mistake_is_practised_once_though_its_game_is_opened_from_a_file_too(server):
    guest = new_guest(server)
    learn(server, guest, lost_table(server, guest).id, 1)
    upload = server.post("/studies", record=blunder().record())["id"]
    _, _, due = learn(server, guest, upload, 1)
    assert [exercise["study"] for exercise in due] == [upload]
