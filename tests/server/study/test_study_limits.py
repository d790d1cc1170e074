"""A study at the limits that docs/formats.md states works on every route."""

import base64
import json
from functools import cache

import pytest

import regalia
from regalia.analysis.study_file import (
    MAX_COMMENT,
    MAX_MOVES,
    MAX_NESTING,
    MAX_TITLE,
    tree_of,
    write_study,
)
from regalia.core.text import MAX_RECORD_SIZE
from tests.analysis.test_analysis import played
from tests.analysis.test_study_file import outline
from tests.support.server import Server
from tests.support.thorough import postgresql_when_thorough, variation

pytestmark = postgresql_when_thorough


@cache
def most_moves():
    """A game in which nobody buys, with nearly all of its moves in the deepest variations."""
    game = played("splendor", 0)
    tree = tree_of(regalia.from_position(game.position(), chance="manual"))
    nodes, game, parent = tree["nodes"], game.copy(chance="manual"), -1

    def add(game, parent, choice):
        move = sorted(game.legal_moves(), key=lambda move: move.startswith("buy"))[choice]
        nodes.append({"parent": parent, "move": move, "seat": game.to_move, "comment": ""})
        (after := game.copy()).play(move)
        return after, len(nodes) - 1

    nesting = 0
    while nesting < MAX_NESTING - 1:
        step = add(game, parent, 0)
        if len(game.legal_moves()) > 1:
            step, nesting = add(game, parent, 1), nesting + 1
        game, parent = step
    while len(nodes) < MAX_MOVES:
        step = add(game, parent, 0)
        for choice in range(1, len(game.legal_moves())):
            add(*add(game, parent, choice), 0)
        game, parent = step
    return tree | {"nodes": nodes[:MAX_MOVES]}


def fullest(letter):
    """Every move has a comment, and the file has not one character to spare."""
    tree = most_moves() | {"title": letter * MAX_TITLE, "comment": letter * MAX_COMMENT}
    nodes = [node | {"comment": letter} for node in tree["nodes"]]
    room = MAX_RECORD_SIZE - len(write_study(tree | {"nodes": nodes}))
    for node in nodes:
        added = min(room, MAX_COMMENT - 1)
        node["comment"], room = letter * (1 + added), room - added
    return tree | {"nodes": nodes}


def send(server, method, path, guest, **body):
    """As Python's `json` writes by default, with six or twelve bytes for such a letter."""
    headers = {"Regalia-Guest": guest}
    return server.http.request(method, f"/api{path}", content=json.dumps(body), headers=headers)


@pytest.mark.parametrize("letter", ["ژ", variation("💎")])
def test_the_largest_study_is_kept_changed_downloaded_and_opened_again(server, letter):
    tree, guest = fullest(letter), server.post("/guests")["token"]
    assert sum(len(node["comment"]) for node in tree["nodes"]) > 500_000
    path = "/boards/" + send(server, "POST", "/boards", guest, tree=tree).json()["id"]
    tree["title"] = "x" * MAX_TITLE
    assert send(server, "PUT", path, guest, tree=tree, version=1).json()["version"] == 2
    assert outline(server.get(path)["tree"]) == outline(tree)
    text = send(server, "POST", "/boards/file", guest, tree=tree).text
    assert len(text) == MAX_RECORD_SIZE
    saved = base64.b64encode(text.encode("utf-32")).decode()
    opened = server.post("/studies", file=saved)["id"]
    assert outline(server.get(f"/boards/{opened}")["tree"]) == outline(tree)
    for route, more in [("/boards/scene", {}), ("/analysis", {"nodes": 1})]:
        assert send(server, "POST", route, guest, record=text, **more).is_success


def test_one_character_or_one_move_more_is_refused_with_the_limit(server):
    tree = fullest("a")
    longer = [*tree["nodes"][:-1], tree["nodes"][-1] | {"comment": "aa"}]
    refusals = [
        server.call("POST", "/boards/file", tree=tree | {"nodes": nodes}).json()
        for nodes in (longer, [*tree["nodes"], tree["nodes"][0]])
    ]
    assert [(refusal["code"], refusal["details"]) for refusal in refusals] == [
        ("study-too-long", {"limit": MAX_RECORD_SIZE}),
        ("study-too-large", {"moves": MAX_MOVES, "nesting": MAX_NESTING}),
    ]


def test_only_what_a_study_grows_by_counts_as_stored(new_database):
    with Server(new_database(), limits={"megabytes_per_day": 1}) as server:
        guest, tree = server.post("/guests")["token"], tree_of(played("splendor", 60))
        bare = [node.copy() for node in tree["nodes"]]
        for node in tree["nodes"][:50]:
            node["comment"] = "x" * MAX_COMMENT
        path = "/boards/" + server.post("/boards", guest=guest, tree=tree)["id"]
        versions = iter(range(1, 99))

        def change(**parts):
            body = {"tree": tree | parts, "version": next(versions)}
            return server.refusal("PUT", path, guest=guest, **body)[1]

        for title in "abcdefghijkl":
            assert server.call("POST", "/boards/file", tree=tree).is_success
            assert change(title=title) is None
        assert any((change(nodes=bare) or change()) == "too-much-stored" for _ in range(12))
