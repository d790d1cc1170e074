"""Citadels, followed from what one seat sees at a real table."""

import random

import pytest

import regalia
from regalia.analysis import companion, companion_file, study_file
from tests.analysis.real_table import Person, followed
from tests.support.thorough import variation

HEAD = "regalia record 1\ngame: citadels\nplayers: 4\n"
DEALT = ["deal palace", "deal keep", "deal temple", "deal church", "deal up magician"]
PASSED = [*DEALT, "deal up warlord", "pack assassin bishop merchant thief"]


def follow(*entries, advise=False):
    return companion.follow_observed(HEAD + "\n".join(entries), 1, advise)


@pytest.mark.parametrize("seed", [7, *map(variation, range(8, 28))])
def test_a_whole_game_with_any_cast_is_followed_to_its_true_end(seed):
    edition, rng = ("classic", "2016")[seed // 7 % 2], random.Random(seed)
    game = regalia.new("citadels", 2 + seed % 7, seed, edition=edition, preset="random")
    bot, seat = regalia.bot("greedy", seed), seed % game.players
    while not game.is_over:
        game.play(bot.choose(game) if rng.random() < 0.8 else rng.choice(game.legal_moves()))
    entries = Person(game, seat).enter_all()
    end = followed(game, seat, entries).game
    assert (end.is_over, end.scores, end.winners) == (True, game.scores, game.winners)
    assert end.view(seat)["players"][seat] == game.view(seat)["players"][seat]
    for at in [at for at, entry in enumerate(entries) if entry.startswith("pack")][:3]:
        with pytest.raises(regalia.IllegalMove) as refusal:
            followed(game, seat, entries[:at] + entries[at + 1 :])
        assert (refusal.value.code, refusal.value.details["line"]) == ("answer-due", at + 1)


def test_only_what_the_seat_sees_is_asked_for():
    assert follow()["question"]["kind"] == "deal"
    assert follow(*PASSED[:-1])["question"] | {"options": []} == {
        "kind": "pack",
        "count": 4,
        "options": [],
    }
    picking = follow(*PASSED, advise=True)
    assert picking["advice"]["move"] in picking["legal_moves"]
    assert len(picking["legal_moves"]) == 4
    calls = follow(*PASSED, "pick thief")["question"]["options"]
    assert calls == ["call 1 thief", "call 2 assassin", "call 3 assassin"]


def test_a_followed_game_reads_back_from_its_file_however_that_was_saved():
    setup = {"game": "citadels", "players": 4, "options": {"city_size": 7}}
    text = companion_file.write_followed({"start": setup, "moves": [*PASSED, "redraw ?"]}, 1)
    for saved in (text.encode(), text.upper().replace("\n", " \r\n").encode("utf-16")):
        read = companion_file.read_followed(saved)
        assert (read["moves"], read["seat"]) == ([*PASSED, "redraw ?"], 1)
        assert read["start"]["options"]["city_size"] == 7
    assert companion.follow_observed(text.removesuffix("redraw ?\n"), 1, False)["to_move"] == 1
    with pytest.raises(regalia.BadRecord, match="open it in the companion"):
        study_file.open_game(text)
    with pytest.raises(regalia.BadRecord, match="not the file of a game that a companion"):
        companion_file.read_followed(HEAD.encode())


def test_entries_read_the_same_however_they_are_typed():
    assert follow(*PASSED[:-1], "Pack  Thief, Merchant, Bishop, Assassin") == follow(*PASSED)


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([*DEALT, "deal up king"], "does-not-fit"),
        ([*PASSED[:-1], "pack magician bishop merchant thief"], "does-not-fit"),
        ([*PASSED[:-1], "pick thief"], "answer-due"),
        ([*PASSED, "call none"], "not-asked"),
        ([*PASSED, "pick king"], "not-now"),
        ([*PASSED, "pick thief", "call 0 assassin"], "does-not-fit"),
        ([*PASSED, "fly"], "unknown-move"),
    ],
)
def test_an_entry_that_cannot_be_is_refused_at_its_line(entries, code):
    with pytest.raises(regalia.IllegalMove) as refusal:
        follow(*entries)
    assert (refusal.value.code, refusal.value.details["line"]) == (code, 3 + len(entries))
