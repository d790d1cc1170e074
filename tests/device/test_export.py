"""Getting everything out of a device and into another, or to a server."""

import json

import pytest

import regalia
from tests.device.phone import Page, Phone
from tests.device.test_study import resigned_game, review
from tests.support.published import check_published
from tests.support.server import Server


@pytest.fixture
def other():
    with Phone() as phone:
        yield phone.open_tab()


def test_everything_comes_out_and_goes_in_again(phone, tab, other):
    tab.table(["human", "human"], "citadels", names=["Dana", "امید"]).play(3)
    finished = resigned_game(tab, 8)
    review(tab, finished.id)
    tab.post("/practice/games", study=finished.id, seat=0)
    tab.post("/studies", record=tab.get(f"{finished.path}/record"))
    tab.post("/boards", tree=tab.post("/boards/start", game="citadels", players=4))
    text = tab.export(language='"he"')

    added = {"games": 2, "studies": 1, "damaged": 0, "pages": {"language": '"he"'}}
    assert other.load(text) == (200, added)
    read = lambda stored: {key: json.loads(text) for key, text in stored.items()}  # noqa: E731
    assert read(other.phone.stored) == read(phone.stored)
    kinds = {key.partition("/")[0] for key in phone.stored}
    assert kinds >= {"log", "rated", "name", "upload", "study", "review", "practised"}
    assert other.load(text)[1] == added | {"games": 0, "studies": 0}
    assert read(other.phone.stored) == read(phone.stored)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_opens(tab, other, encoding):
    tab.table(names=["דנה"])
    text = json.dumps(json.loads(tab.export()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert other.load(text, encoding)[1]["games"] == 1
    assert other.get("/me")["name"] == "דנה"


def test_the_longer_log_wins_and_a_game_that_went_two_ways_is_kept_twice(tab, other):
    page = tab.table(["human", "human"])
    early = tab.export()
    played = page.play(2)
    other.load(early)
    Page(other, page.id)
    assert other.load(tab.export())[1]["games"] == 1
    assert other.load(early)[1]["games"] == 0
    assert other.get(page.path)["view"] == tab.get(page.path)["view"]

    page.play(1)
    elsewhere = Page(other, page.id)
    assert elsewhere.play(2)["version"] > played["version"]
    assert [other.load(tab.export())[1]["games"] for _ in range(2)] == [1, 0]
    views = [other.get(f"/tables/{one['id']}")["view"] for one in other.get("/me/tables")["tables"]]
    assert len(views) == 2
    assert tab.get(page.path)["view"] in views
    assert other.get(page.path)["version"] == elsewhere.latest["version"]


def test_a_study_that_was_changed_on_both_is_kept_twice(tab, other):
    tree = tab.post("/boards/start", game="splendor", players=2)
    path = f"/boards/{tab.post('/boards', tree=tree)['id']}"
    other.load(tab.export())
    tab.ask("PUT", path, tree=tree | {"title": "Here"}, version=1)
    other.ask("PUT", path, tree=tree | {"title": "There"}, version=1)
    assert [other.load(tab.export())[1]["studies"] for _ in range(2)] == [1, 0]
    assert {board["title"] for board in other.get("/boards")["boards"]} == {"Here", "There"}


def test_ratings_count_the_games_of_both_devices(tab, other):
    for device in (tab, other):
        resigned_game(device, 3)
    other.load(tab.export())
    assert other.get("/me")["ratings"][0]["games"] == 2


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda text: text[:-20], "not-an-export"),
        (lambda _: "game: splendor", "not-an-export"),
        (lambda _: "", "not-an-export"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer-export"),
        (lambda text: text.replace('"name": {', '"name": {"me": 7, ', 1), "not-an-export"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(tab, other, spoil, code):
    tab.table()
    assert other.load(spoil(tab.export()))[1]["code"] == code
    assert not other.phone.stored


@pytest.mark.parametrize("places", [[], [1], [2, 2], [1, 2, 3], "12"])
def test_a_result_that_cannot_be_rated_is_left_out(tab, other, places):
    page = resigned_game(tab, 3)
    file = json.loads(tab.export())
    [verdict] = [fields for _, kind, fields in file["log"][page.id] if kind == "verdict"]
    verdict["places"] = places
    assert other.load(json.dumps(file))[1]["damaged"] == 1
    assert not other.phone.stored


def test_a_damaged_game_costs_no_other(tab, other):
    damaged, whole = tab.table(), tab.table()
    file = json.loads(tab.export())
    file["log"][damaged.id][-1][1] = "begin"
    assert other.load(json.dumps(file))[1] == {"games": 1, "studies": 0, "damaged": 1, "pages": {}}
    assert [table["id"] for table in other.get("/me/tables")["tables"]] == [whole.id]


def test_a_damaged_game_holds_back_no_other_from_a_server(phone, tab):
    pages = [resigned_game(tab, 1) for _ in range(3)]
    for page, damage in zip(pages, (('"start"', '"begin"'), ("[[", "[")), strict=False):
        phone.stored[f"log/{page.id}"] = phone.stored[f"log/{page.id}"].replace(*damage, 1)
    sent = tab.post("/device/played", ids=[page.id for page in pages])
    assert [game["record"] for game in sent["games"]] == [tab.get(f"{pages[2].path}/record")]
    assert sent["damaged"] == 2


def test_copies_of_a_game_are_one_on_a_server_unless_they_went_different_ways(tab, other):
    def sent_ids(device):
        ids = [table["id"] for table in device.get("/me/tables", status="over")["tables"]]
        return {game["id"] for game in device.post("/device/played", ids=ids)["games"]}

    page = tab.table()
    page.play(2)
    other.load(tab.export())
    copy = Page(other, page.id)
    copy.play(1)
    for one in (page, copy):
        one.do("resign")
    both = sent_ids(tab) | sent_ids(other)
    assert len(both) == 2

    other.load(tab.export())
    other.ask("PATCH", "/me", name="Noa")
    copy.do("rematch")
    assert sent_ids(other) == both


def test_a_review_follows_the_copy_of_the_game_that_it_is_about(tab, other):
    page = tab.table()
    page.play(3)
    other.load(tab.export())
    Page(other, page.id).play(1)
    page.do("hint")
    review(tab, page.id)
    other.load(tab.export())
    [reviewed] = [key for key in other.phone.stored if key.startswith("review/")]
    [copy] = other.get("/me/tables", status="over")["tables"]
    assert copy["id"] in reviewed


def test_challenges_are_exported_and_a_daily_deal_goes_to_a_server(tab, other, tmp_path):
    for challenge in ({"solo": 1}, {"daily": "2024-02-29"}):
        page = tab.table(["human"], **challenge)
        state = page.await_turn()
        page.do("moves", version=state["version"], move=state["legal_moves"][0])
        page.do("resign")
    assert other.load(tab.export())[1]["games"] == 2
    [game] = other.post("/device/played", ids=[page.id])["games"]
    with Server(tmp_path / "regalia.db") as server:
        guest = server.post("/guests")["token"]
        id = server.post("/me/games", guest=guest, **game)["id"]
        frames = server.get(f"/studies/{id}", seat="all")["frames"]
        assert frames == tab.get(f"/studies/{page.id}", seat="all")["frames"]


def test_finished_games_go_to_a_server_once_and_unrated(tab, tmp_path):
    whole = tab.table(["greedy", "human"], names=["Dana"])
    whole.play(3)
    whole.do("leave")
    whole.do("return")
    whole.next("state")
    whole.play()
    shared = tab.table(["human", "human", "greedy"], "citadels", names=[None, "Omid"])
    shared.play(4)
    for token in shared.tokens:
        tab.post(f"{shared.path}/resign", token)
    again = tab.table(origin={"study": resigned_game(tab, 2).id, "frame": 2})
    again.play(2)
    again.do("resign")
    pages = [whole, shared, again]
    games = tab.post("/device/played", ids=[page.id for page in pages])["games"]

    with Server(tmp_path / "regalia.db") as server:
        guest = server.post("/guests", name="Dana")["token"]
        ids = [server.post("/me/games", guest=guest, **game)["id"] for game in games * 2]
        assert ids[:3] == ids[3:]
        answer = server.call("GET", "/me/tables", guest=guest, status="over")
        check_published("GET", "/api/me/tables", 200, "application/json", answer.text)
        listed = {table["id"]: table for table in answer.json()["tables"]}
        assert len(listed) == 3
        for id, page in zip(ids, pages, strict=False):
            there, here = listed[id], tab.get(page.path)
            assert (there["result"], there["rated"]) == (here["result"], False)
            assert [seat["name"] for seat in there["seats"]] == [s["name"] for s in here["seats"]]
            frames = server.get(f"/studies/{id}", seat="all")["frames"]
            assert frames == tab.get(f"/studies/{page.id}", seat="all")["frames"]
        assert server.call("GET", "/me", guest=guest).json()["ratings"] == []
        first = server.get(f"/studies/{ids[2]}/review")["entries"][1]
        assert first["played_by"] == "earlier-game"

        long_name = games[1]["record"].replace("Omid", "O" * 40)
        id = server.post("/me/games", guest=guest, **games[1] | {"id": "y", "record": long_name})
        assert server.get(f"/tables/{id['id']}")["seats"][1]["name"] == "O" * 24

        def refusal(**change):
            return server.call(
                "POST", "/me/games", guest=guest, **games[0] | {"id": "x"} | change
            ).json()["code"]

        assert refusal(seats=["human"]) == refusal(own_seat=0) == "bad-seats"
        assert refusal(record=regalia.new("splendor", 2).record()) == "game-running"
        assert refusal(seats=["nobody", "human"]) == "no-such-bot"
