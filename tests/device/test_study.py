"""Studying on a device."""

import asyncio
import time

import pytest

from regalia.device.thinker import pack
from regalia.device.thinking import Thinking
from regalia.host.study import tasks
from tests.support.reviewing import check_refining


def resigned_game(tab, decisions=5):
    """A short game that the player plays at random, so that it has mistakes."""
    page = tab.table()
    page.play(decisions, "random")
    page.do("resign")
    return page


def review(tab, study):
    entries, total = [], 1
    while len(entries) < total:
        part = tab.get(f"/studies/{study}/review", first=len(entries), seat="all")
        entries, total = entries + part["entries"], part["total"]
    return entries


def test_a_review_is_stored_and_its_mistakes_are_practised(phone, tab):
    page = resigned_game(tab, 12)
    assert tab.refusal("POST", "/practice/games", study=page.id, seat=0) == "review-first"
    entries = review(tab, page.id)
    assert len(entries) == len(tab.get(f"/studies/{page.id}", seat=0)["frames"])
    phone.crashes = 1
    assert review(phone.open_tab(), page.id) == entries
    phone.crashes = 0

    exercises = tab.post("/practice/games", study=page.id, seat=0)["exercises"]
    assert exercises == tab.post("/practice/games", study=page.id, seat=0)["exercises"]
    assert exercises == tab.get("/practice/mistakes")["exercises"] != []
    frame = exercises[0]["entry"]["frame"]
    assert tab.post(f"/practice/mistakes/{page.id}/{frame}", gives_up=True)["due_at"]
    progress = tab.get("/practice")
    assert (progress["due"], progress["waiting"]) == (len(exercises) - 1, 1)
    assert [game["study"] for game in progress["finished"] + progress["reviewed"]] == [page.id] * 2


def test_a_review_is_refined_stepped_through_and_summed_up(tab):
    check_refining(tab)


def test_a_full_device_gives_up_reviews_before_it_refuses_a_move(phone, tab):
    review(tab, resigned_game(tab, 2).id)
    page = tab.table()
    phone.fill()
    page.play(1)
    assert not [key for key in phone.stored if key.startswith("review/")]


def test_a_running_game_cannot_be_studied_but_a_finished_one_can_be_played_on(tab):
    assert tab.refusal("GET", f"/studies/{tab.table().id}") == "game-running"
    page = resigned_game(tab)
    frames = tab.get(f"/studies/{page.id}", seat=0)["frames"]
    again = tab.table(["human", "human"], origin={"study": page.id, "frame": 2})
    assert again.states[0]["view"]["market"] == frames[2]["view"]["market"]


def test_a_study_is_kept_changed_and_deleted(phone, tab):
    tree = tab.post("/boards/start", game="splendor", players=2) | {"title": "Mine"}
    saved = tab.post("/boards", tree=tree, key="k" * 16)
    assert tab.post("/boards", tree=tree, key="k" * 16) == saved
    path, changed = f"/boards/{saved['id']}", tree | {"comment": "שלום"}
    assert phone.open_tab().ask("PUT", path, tree=changed, version=1)["version"] == 2
    assert tab.refusal("PUT", path, tree=tree | {"comment": "late"}, version=1) == "study-changed"
    assert tab.get(path) == {"tree": changed, "version": 2}
    assert [board["title"] for board in tab.get("/boards")["boards"]] == ["Mine"]

    uploaded = tab.post("/studies", record=tab.post("/boards/file", tree=changed))
    assert tab.get(f"/boards/{uploaded['id']}") == {"tree": changed, "version": None}
    assert tab.ask("DELETE", path) == {"boards": []}
    assert tab.refusal("GET", path) == "study-not-found"


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_the_library_and_the_companion(tab, game):
    assert tab.get(f"/lessons/{game}")["frames"]
    position = tab.get(f"/strategy/{game}")["chapters"][0]["position"]
    scene = tab.post("/boards/scene", record=position["record"], shows_all=False)
    assert position["answer"] in scene["legal_moves"]
    first = tab.get(f"/puzzles/{game}")["puzzles"][0]["id"]
    assert tab.post(f"/puzzles/{game}/{first}")["status"] == "playing"
    record = {"start": {"game": game, "players": 2}, "moves": []}
    assert tab.post("/boards/scene", record=record, draw=True)
    assert tab.post("/companion", record=record, seat=0, observed=game == "citadels")
    assert tab.refusal("GET", f"/lessons/{game}", topic="nothing") == "not-found"


def test_an_analysis_is_the_servers_and_one_that_is_given_up_frees_the_worker(tab, monkeypatch):
    page = resigned_game(tab, 1)
    record = tab.get(f"{page.path}/record")
    query = {"record": record, "nodes": 200, "seed": 1}
    expected = tasks.analyse(tasks.study.AnalysisQuery(**query))
    found = tab.post("/analysis", **query)
    assert [(move["move"], move["chance"]) for move in found["moves"]] == [
        (move.move, move.chance) for move in expected.moves
    ]

    # Unless it is given up, this one outlasts the test's patience.
    monkeypatch.setattr(tasks.Analyser, "slices", lambda *_: iter(lambda: time.sleep(0.01), 0))
    id, answer = tab.begin("POST", "/analysis", **query)
    time.sleep(0.2)
    tab.phone.loop.call_soon_threadsafe(tab.device.hang_up, id)
    assert answer.result(30) == ""
    assert tab.table().play(2)["version"] > 4


def test_giving_up_a_task_just_as_it_ends_does_not_stop_the_next(phone, tab):
    async def race():
        answers = [phone.loop.create_future() for _ in range(2)]
        coming, stops = iter(answers), []
        tab.think, tab.stop_thinking = lambda _: next(coming), lambda: stops.append(True)
        thinking = Thinking(tab, 0)
        first, second = (asyncio.create_task(thinking.do(int)) for _ in answers)
        await asyncio.sleep(0)
        answers[0].set_result(pack(1))
        first.cancel()
        answers[1].set_result(pack(2))
        return await second, stops

    assert phone.wait(race()) == (2, [])
