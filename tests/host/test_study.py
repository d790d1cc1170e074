"""Studying games with no server."""

import base64

import pytest

from regalia.analysis import puzzles, study_file
from regalia.host.schemas import study as schemas
from regalia.host.study import kept, library, practice, recorded, review_tasks, reviews, tasks
from regalia.host.study.kept import KeptStudy
from regalia.host.table import lists, playing
from regalia.host.table.clock import DAY
from tests.analysis.test_analysis import blunder
from tests.host.test_tables import refusal
from tests.support.offers import STUDIED


def review(game, stored, viewer="all"):
    """Works out the parts that `stored` lacks, and adds them to it."""
    total = None
    while len(stored) != total:
        part = tasks.review_part(game.record, len(stored), viewer)
        stored += part["entries"]
        total = part["total"]
    return reviews.stored_part(stored, 0, total)


def uploaded(**upload):
    answer, record = tasks.read_upload(schemas.Upload(**upload))
    return recorded.of_upload(answer["id"], record, 0)


@pytest.mark.parametrize("name", STUDIED)
def test_a_tables_game_is_replayed_reviewed_and_played_on(carrier, name):
    seats = carrier.make(["human", "greedy"], name)
    seats.play(3)
    assert refusal(recorded.of_table, seats.table) == "game-running"
    seats.do(0, playing.resign)
    game = recorded.of_table(carrier.rebuilt(seats.id))

    facts, frames, total = tasks.frames(game.record, "0", 0)
    while len(frames) < total:
        frames += tasks.frames(game.record, "0", len(frames))[1]
    assert frames[-1]["view"] == seats.state(0)["view"]
    assert [seat["guest"] for seat in game.completed(facts)["seats"]] == ["dana", None]

    part = review(game, [], "0")
    assert [entry["frame"] for entry in part["entries"]] == [*range(total)]
    assert reviews.whole(game, 0, {"0": part}.get) == part["entries"]
    assert refusal(reviews.whole, game, 1, {"0": part}.get) == "review-first"
    assert practice.practice_id(game, schemas.OwnGame(study="replay", seat=0), "dana") == seats.id
    rivals_seat = schemas.OwnGame(study=seats.id, seat=1)
    assert refusal(practice.practice_id, game, rivals_seat, "dana") == "not-yours"
    (finished,) = practice.finished_games("dana", [lists.stored_summary(seats.table)], {})
    assert (finished["study"], finished["seat"], finished["rating"]) == (seats.id, 0, None)

    continuation = tasks.opening(game.record, 2)
    assert refusal(carrier.make, ["human"] * 3, name, continuation) == "bad-request"
    again = carrier.make(["human", "human"], name, continuation)
    assert again.table.practice
    assert again.state(0)["view"] == frames[2]["view"]
    again.do(0, playing.resign)
    shown = reviews.shown(part, recorded.of_table(again.table))["entries"]
    assert [entry.get("played_by") for entry in shown[:4]] == [None, *["earlier-game"] * 2, None]


def test_a_stored_review_is_read_up_to_its_first_gap():
    entries = [{"frame": frame} for frame in (2, 3, 5)]
    assert reviews.stored_part(entries, 2, 9) == {"entries": entries[:2], "total": 9}
    assert reviews.stored_part(entries, 1, 9) is None


@pytest.fixture(scope="module")
def findings():
    game = uploaded(record=blunder().record())
    return tasks.find_mistakes(game.record, 1, review(game, [])["entries"])


def test_a_mistake_comes_back_ever_later_until_it_is_learnt(findings):
    (mistake,) = practice.add_game("game", findings, None, [], 0).added

    def answer(*moves, gives_up=False):
        return practice.answer_of(tasks.retry(mistake.record, mistake.entry, moves), gives_up)

    assert [answer(), answer("take white blue red"), answer("buy 8")] == [None, False, True]
    assert answer("buy 8", gives_up=True) is False
    waits = []
    for is_right in (True, False, True, True, True):
        now = mistake.due_at
        mistake = mistake.after_answer(is_right, now)
        waits.append(round((mistake.due_at - now) / DAY))
        assert mistake.after_answer(not is_right, mistake.due_at - 1) == mistake
    assert waits == [3, 1, 3, 8, 21]
    assert mistake.after_answer(True, mistake.due_at).due_at is None


def test_a_mistake_is_kept_once_under_whichever_id_its_game_was_added_last(findings):
    first = practice.add_game("file", findings, None, [], 0)
    assert practice.reviewed_game("file", "splendor", 1, 0, first.figures)["kinds"] == {
        "finishing": 1
    }
    again = practice.add_game("file", findings, 1, first.added, 0)
    assert (again.added, again.moved, again.figures) == ([], [], first.figures)
    as_table = practice.add_game("table", findings, None, first.added, 0)
    assert (as_table.added, as_table.moved) == ([], first.added)
    assert practice.add_game("file", findings, 0, [], 0).figures is None


def test_a_provisional_mistake_is_revised_or_dropped_and_a_final_one_is_left_alone(findings):
    (final,) = practice.add_game("game", findings, None, [], 0).added
    first_look = final._replace(entry=final.entry | {"loss": 0.06, "is_provisional": True})
    assert practice.add_game("game", findings, 1, [first_look], 0).moved == [final]
    cleared = findings._replace(records={})
    assert practice.add_game("game", cleared, 1, [first_look], 0).dropped_frames == [1]
    assert practice.add_game("game", cleared, 1, [final], 0).dropped_frames == []
    assert practice.add_game("game", cleared._replace(seat=0), 1, [first_look], 0)[2:] == ([], [])


def test_a_mistake_stored_without_checked_lines_is_stepped_through_all_the_same(findings):
    entry = findings.entries[1]
    why = {"code": "misses-win", "details": {}, "text": ""}
    old = entry | {"critique": entry["critique"] | {"why": why}}
    lines = review_tasks.lines(blunder().record(), old)
    assert [lines[side][1]["move"] for side in ("played", "best")] == [entry["move"], "buy 8"]
    assert lines["played"][0]["view"] == lines["best"][0]["view"]
    assert refusal(review_tasks.lines, blunder().record(), findings.entries[0]) == "not-found"


def test_progress_counts_what_is_due_waiting_and_learnt():
    progress = practice.progress([], [], [None, 5, 10, 11, 30, 20], now=10)
    assert [progress[key] for key in ("due", "waiting", "learnt", "next_due_at")] == [2, 3, 1, 11]


def test_an_upload_has_one_id_as_text_and_as_a_file():
    record = blunder().record()
    as_file = base64.b64encode(record.replace("\n", "\r\n").encode()).decode()
    assert uploaded(file=as_file) == uploaded(record=record)
    assert refusal(uploaded, file="not base64!") == "bad-request"


def test_only_its_owner_changes_a_study_and_only_from_its_latest_version():
    tree = tasks.board_start(schemas.BoardStart(game="splendor"))
    study = KeptStudy("dana", tasks.write_study(tree)[1], kept.FIRST_VERSION)
    _, text = tasks.write_study({**tree, "title": "Openings"})
    changed = kept.changed(study, 1, text)
    assert [changed.version_for(reader) for reader in ("dana", "omid")] == [2, None]
    assert not kept.has_words(tree)
    assert kept.has_words(study_file.read_study(changed.text))
    assert kept.changed(changed, 1, text) == changed
    assert refusal(kept.changed, changed, 1, study.text) == "study-changed"
    assert refusal(kept.require_own, changed, "omid") == "not-yours"
    assert refusal(kept.require_room, kept.MOST_STUDIES) == "too-many-studies"


@pytest.mark.parametrize("name", STUDIED)
def test_each_game_has_a_lesson_and_puzzles(name):
    assert len(tasks.lesson(library.find_lesson(name, None))["frames"]) > 10
    puzzle = library.find_puzzle(name, library.list_puzzles(name)["puzzles"][0]["id"])
    assert puzzle["solution"] in puzzles.attempt(puzzle, [])["legal_moves"]
    assert refusal(library.find_puzzle, name, -1) == "not-found"
    assert refusal(library.find_lesson, name, "nothing") == "not-found"
