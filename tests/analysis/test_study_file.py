import json
import random

import pytest

import regalia
from regalia.analysis.study_file import MAX_NESTING, read_study, tree_of, write_study
from tests.analysis.test_analysis import played

COMMENTS = ["", "", "", "why?", " a # b: (c) ", '"quoted"\nnext\u2028line', "۱۲ چرا\u200c؟", "#| )"]


def grown(name, seed):
    """A random tree, with variations on deals too."""
    rng, start = random.Random(seed), regalia.new(name, chance="manual")
    tree, games = tree_of(start) | {"title": "A: b", "comment": rng.choice(COMMENTS)}, {-1: start}
    for at in range(70):
        parent = at - 1 if rng.random() < 0.8 else rng.randrange(-1, at)
        games[at] = games[parent].copy()
        seat, move = games[at].to_move, rng.choice(games[at].legal_moves())
        games[at].play(move)
        node = {"parent": parent, "move": move, "seat": seat, "comment": rng.choice(COMMENTS)}
        tree["nodes"].append(node)
    return tree


def nested(tree, parent=-1):
    children = [(at, own) for at, own in enumerate(tree["nodes"]) if own["parent"] == parent]
    return [(own["move"], own["seat"], own["comment"], nested(tree, at)) for at, own in children]


def outline(tree):
    """What a study says, whatever the order of its list: each line of moves with its comment."""
    lines, comments = {-1: ()}, {(): tree["comment"]}
    for at, node in enumerate(tree["nodes"]):
        lines[at] = (*lines[node["parent"]], node["move"])
        comments[lines[at]] = node["comment"]
    return tree["title"], comments


def test_a_comment_at_the_head_of_a_variation_stays_in_that_variation():
    lines = ["deal 1", "deal 2", "#| (", "#| comment: Or else", "#| deal 3", "#| comment: Better"]
    lines += ["#| )", "deal 4", "#| (", "#| comment: Nothing else will do", "#| )"]
    tree = read_study("\n".join(["regalia record 1", "game: splendor", "#| study 1", *lines]))
    assert [(node["move"], node["comment"]) for node in tree["nodes"]] == [
        ("deal 1", ""),
        ("deal 2", ""),
        ("deal 3", "Or else\nBetter"),
        ("deal 4", "Nothing else will do"),
    ]
    assert read_study(write_study(tree)) == tree


@pytest.mark.parametrize("name", ["splendor", "citadels"])
@pytest.mark.parametrize("seed", range(4))
def test_a_study_reads_back_however_it_was_saved_and_is_a_record_of_its_main_line(name, seed):
    tree = grown(name, seed)
    text = write_study(tree)
    for saved in (
        text,
        text.replace("\n", " \r\n").encode("utf-16"),
        text.replace("\n#|", "\n\t#|"),
    ):
        read = read_study(saved)
        assert (nested(read), read | {"nodes": []}) == (nested(tree), tree | {"nodes": []})
    main, branch = [], nested(tree)
    while branch:
        main, branch = [*main, branch[0][0]], branch[0][3]
    assert regalia.from_record(text, chance="manual").history == main


def test_a_record_with_comments_of_its_own_and_a_position_are_studies_of_one_line():
    game = played("splendor", 3)
    assert read_study(game.record() + "#| ( not a variation\n") == tree_of(game)
    opened = read_study(json.dumps(game.position(), indent=2).encode("utf-8-sig"))
    assert regalia.from_record(opened["start"]).position() == game.position()


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        (["#| study 2"], 1, "newer Regalia"),
        (["#| study 1", "#| ("], 2, "follows the move"),
        (["#| study 1", "deal 1", "#| (", "#| deal 2"], 3, "never closed"),
        (["#| study 1", "deal 1", "#| (", "#| buy 2", "#| )"], 4, "deal"),
        (["#| study 1", "deal 1", "#| (", "deal 2", "#| )"], 4, "starts with #|"),
        (["#| study 1", "#| )"], 2, "no variation is open"),
        (["#| study 1", "#| deal 1"], 2, "outside any variation"),
        (["#| study 1", "#| comment: " + "x" * 2001], 2, "at most 2000"),
        (["#| study 1", "deal 1", *["#| (", "#| deal 2"] * 41], 84, f"{MAX_NESTING} deep"),
    ],
)
def test_a_broken_study_is_refused_at_its_line(lines, line, cause):
    with pytest.raises(regalia.RegaliaError) as refusal:
        read_study("\n".join(["regalia record 1", "game: splendor", *lines]))
    assert (refusal.value.details["line"], cause in str(refusal.value)) == (line + 2, True)
