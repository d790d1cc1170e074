"""Entries as people type and paste them into the companion."""

import random

import pytest

import regalia
from regalia.analysis import companion, companion_file
from regalia.analysis.companion_text import read_entries
from regalia.splendor.formats.piece_names import card_name
from tests.analysis.real_table import Person
from tests.analysis.test_companion import PASSED
from tests.support.programs import ROOT
from tests.support.thorough import variation

PERSIAN = str.maketrans("0123456789,", "۰۱۲۳۴۵۶۷۸۹،")
NAMES = ["Dana", "علی رضا", "Rob", "נועה"]
LAID = [f"deal {card}" for card in (25, 2, 3, 4, 41, 42, 43, 44, 71, 72, 73, 74)]
LAID += [f"deal noble {noble}" for noble in (1, 2, 3)]
CALLED = [*PASSED, "pick thief", "call 2 assassin"]


def splendor(text, before=LAID, names=(), completion=""):
    record = {"start": {"game": "splendor", "players": 2}, "moves": before}
    return read_entries(record, 0, text, list(names), completion)


def citadels(text, before=CALLED, names=()):
    record = {"start": {"game": "citadels", "players": 4}, "moves": before}
    return read_entries(record, 1, text, list(names))


def moves_in(read):
    assert (read["fault"], read["rest"]) == (None, "")
    return [move for entry in read["entries"] for move in entry]


def played(name, players, seed, **options):
    game, bot = regalia.new(name, players, seed, **options), regalia.bot("greedy", seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


@pytest.mark.parametrize(
    "text",
    [
        "take white blue green\ntake red red",
        "1. Take White, Blue and Green.\r\n\r\n2) TAKE 2 RED",
        "۱- Dana: take white، blue، green\n۲- علی: take ۲ red",
        "Dana takes 1 diamond, 1 sapphire and 1 emerald; omid took 2 rubies",
        "0: take white blue green\n1: take red red   # as in a record",
        "1: take white blue green\n2: take red red",
        "1\tDana\ttake white blue green\n2\tPlayer B\ttake red red",
        "```text\nRound 1\n- **me**: take: green blue white, then Rob: take red red\n```",
        "\u200fנועה - take white blue green\u200f, take red red",
    ],
)
def test_notes_read_the_same_however_they_are_written(text):
    assert moves_in(splendor(text)) == ["take white blue green", "take red red"]


@pytest.mark.parametrize("seed", [0, 1, *map(variation, range(2, 20))])
def test_a_whole_game_of_splendor_goes_in_from_untidy_notes(seed):
    expansions = ["orient", "strongholds", "trading-posts"] if seed % 2 else []
    game, rng = played("splendor", 2 + seed % 3, seed, expansions=expansions), random.Random(seed)
    replayed, lines = game.rewound(), []
    for move in game.history:
        verb, *ids = move.split()
        name = f"{NAMES[replayed.to_move]}: " if replayed.to_move >= 0 else ""
        replayed.play(move)
        if verb in ("buy", "reserve", "deal") and ids[0].isdecimal():
            move = f"{verb} {card_name(int(ids[0]))}"
        if move != "pay":
            line = f"{len(lines) + 1}. {name}{rng.choice([move, move.title(), move.upper()])}"
            lines.append(line.translate(PERSIAN) if rng.random() < 0.5 else line)
    record = {"start": game.rewound().record(), "moves": []}
    read = read_entries(record, 0, "\n".join(lines), [])
    assert (moves_in(read), read["names"]) == (game.history, NAMES[: game.players])
    assert moves_in(read_entries(record, 0, game.record(), [])) == game.history


@pytest.mark.parametrize("seed", [0, *map(variation, range(1, 15))])
def test_a_whole_game_of_citadels_goes_in_with_names_for_seats(seed):
    options = (
        {"edition": ("classic", "2016")[seed % 2], "preset": "random"} if seed else {"city_size": 7}
    )
    game = played("citadels", 4, seed, **options)
    entries, lines = Person(game, 1).enter_all(), [f"Players: {', '.join(NAMES)}"]
    for entry, following in zip(entries, [*entries[1:], ""], strict=True):
        verb, *rest = entry.split()
        if verb == "call" and rest != ["none"]:
            lines.append(f"{NAMES[int(rest[0])]}: {rest[1]}")
        elif verb in ("destroy", "swap", "look"):
            lines.append(" ".join([verb, NAMES[int(rest[0])], *rest[1:]]))
        elif verb != "end" or not following.startswith("call"):
            lines.append(f"{verb} {', '.join(rest)}".replace("-", " ").title())
    record = {"start": game.rewound().record(), "moves": []}
    assert moves_in(read_entries(record, 1, "\n".join(lines), [])) == entries
    end = companion.follow_observed({**record, "moves": entries}, 1, False)
    assert (end["to_move"], end["places"]) == (None, game.places)


def test_a_bad_entry_keeps_those_before_it_and_gives_back_the_rest():
    rest = "3. Dana: buy red for 2 blue 1 green\n4. Omid: whatever, follows  \n\n# and more"
    read = splendor(f"1. Dana: take red red\n2. Omid: take white blue green\n{rest}")
    assert read["entries"] == [["take red red"], ["take white blue green"]]
    assert (read["rest"], read["names"]) == (rest, ["Dana", "Omid"])
    fault = read["fault"]
    assert (fault["line"], fault["seat"], fault["code"]) == (3, 0, "cannot-afford")
    assert (fault["entry"], fault["details"]["count"]) == ("buy red for 2 blue 1 green", 3)
    assert splendor("reserve 25, deal 44, take red red")["rest"] == "deal 44, take red red"


@pytest.mark.parametrize(
    ("text", "seat", "code", "why"),
    [
        ("Dana: take red red\nDana: take blue blue", 1, "wrong-player", None),
        ("A: take red red\nB: take blue blue\nC: take green green", 0, "wrong-player", None),
        ("1: take red red", 0, "wrong-player", None),
        ("take red red\nme: take blue blue", 1, "wrong-player", None),
        ("reserve 25\ntake red red", None, "bad-deal", "due"),
        ("reserve red for 2 blue 2 green", 0, "unknown-move", "unknown-card"),
        ("take 99999999 red", 0, "unknown-move", None),
        ("game: citadels", None, "other-table", None),
        ("players: 3", None, "other-table", None),
        ("take red red\n" + "x " * 9000, 1, "too-large", None),
        ("#" * 9 + "\n" + "1" * 5000 + ": pass", 0, "too-large", None),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_says_whose_move_is_wrong_and_why(text, seat, code, why):
    read = splendor(text)
    fault = read["fault"]
    assert (fault["seat"], fault["code"], fault["details"].get("why")) == (seat, code, why)
    assert read["rest"] == text.split("\n")[-1]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("build temple", "gather-first"),
        ("gather gold, build palace", "too-few-coins"),
        ("gather coins, gather cards", "once-a-turn"),
        ("kill assassin", "not-now"),
        ("Dana: gather coins", "wrong-player"),
    ],
)
def test_a_rivals_move_in_citadels_is_refused_with_a_reason_that_all_can_see(text, code):
    fault = citadels(text, names=NAMES)["fault"]
    assert (fault["seat"], fault["code"]) == (2, code)


def test_what_goes_without_saying_joins_its_entry():
    turns = "take blue blue; reserve deck 1; reserve 2; deal 9; take red red"
    turns += "; take white blue green; take white green black; buy 25"
    entries = splendor(turns)["entries"]
    assert (entries[1], entries[-1]) == (["reserve deck 1", "deal ?"], ["buy 25", "pay"])
    assert moves_in(splendor(f"{turns}, keep blue"))[-2:] == ["buy 25", "keep blue"]
    assert moves_in(splendor("reserve deck 1")) == ["reserve deck 1"]
    assert moves_in(splendor("take red red; reserve deck 1; deal 9"))[-1] == "deal 9"


def test_a_completion_stands_only_for_a_first_entry_that_is_no_whole_one():
    read = splendor("Dana: rr\nrr", completion="take red red")
    assert (read["entries"], read["names"][0], read["rest"]) == ([["take red red"]], "Dana", "rr")
    assert splendor("buy 25", completion="reserve 25")["fault"]["code"] == "cannot-afford"


@pytest.mark.parametrize("typed", ["re ?", "Rob: re ?"])
def test_an_abbreviation_with_an_unseen_card_is_completed_too(typed):
    before = [*PASSED[:-3], "deal up assassin", "deal up thief"]
    before += ["pack magician king bishop architect", "pick bishop", "call 2 magician"]
    assert citadels(typed, before)["fault"]["code"] == "unknown-move"
    record = {"start": {"game": "citadels", "players": 4}, "moves": before}
    assert moves_in(read_entries(record, 1, typed, [], "redraw ?")) == ["redraw ?"]


def test_no_text_crashes_the_reader_or_loses_its_end():
    rng = random.Random(1)
    parts = [*"2۳0:,;#.?\n", "take", "red", "Dana", "me", "call", "pack", "king", "hand", "gold"]
    parts += ["deal", "and", "for", "name", "players", "game", "move", "to", "noble", "end"]
    parts += ["\ud800", "²", "-", "'", "_"]
    for read_in in (splendor, citadels) * 80:
        text = " ".join(rng.choices(parts, k=rng.randint(1, 5)))
        read = read_in(text, names=NAMES[:2])
        assert text.replace("\ud800", "\ufffd").endswith(read["rest"])
        assert bool(read["rest"]) == bool(read["fault"])


def test_the_players_names_are_kept_in_the_file():
    record = {"start": {"game": "splendor", "players": 2}, "moves": LAID}
    text = companion_file.write_followed(record, 1, [None, "Omid"])
    for saved in (text, f"Here:\n```\n{text}```"):
        read = companion_file.read_followed(saved.encode())
        assert (read["names"], read["moves"]) == ([None, "Omid"], LAID)
    assert splendor(text, before=[])["names"] == [None, "Omid"]


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_the_example_that_the_pages_show_is_a_record(game):
    opened = regalia.from_record((ROOT / f"web/src/games/{game}/study/example.txt").read_bytes())
    assert (opened.name, opened.last_mover is None) == (game, False)
