import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import regalia
from regalia import registry
from tests.support.games import finished, start

RECORD = finished("splendor-3", 1).record(["Dana", None, "نیلوفر"])
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
ENCODINGS = [
    f"utf-{form}" for form in ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")
]
FORMS = {
    "CRLF and a BOM": RECORD.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR alone": RECORD.replace("\n", "\r"),
    "capitals": RECORD.upper().replace("DANA", "Dana"),
    "Persian digits": RECORD.translate(PERSIAN_DIGITS),
    "direction marks": "\n".join(f"\u200f{line}\u200e" for line in RECORD.split("\n")),
    "spare space": "\n\n" + RECORD.replace(" ", " \t").replace("\n", " \n\n").rstrip(),
    "commas": re.sub(r"(white|blue|green|red) ", r"\1, ", RECORD),
    "comments": "# mine\n" + re.sub(r"(?m)^(.*(take|deal).*)$", r"\1 # note: good", RECORD),
    "no seats": re.sub(r"(?m)^\d: ", "", RECORD),
}


@pytest.mark.parametrize("start", ["", "\u200f", " ", "\n", "# بازی جمعه\n"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_record_reads_the_same_in_every_encoding(start, encoding):
    assert regalia.from_record((start + RECORD).encode(encoding)).record() == RECORD


@pytest.mark.parametrize("name", ["دانا", "علی\u200cرضا", "שרה", "Zoë", "李", "😀", "Ã©"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_name_is_kept_in_every_encoding(name, encoding):
    saved = regalia.new("splendor", 2, 1).record([name, None]).encode(encoding)
    assert regalia.from_record(saved).names == [name, None]


@pytest.mark.parametrize("end", ["", " "])
@pytest.mark.parametrize(
    ("name", "encoding"), [("دانا", "cp1256"), ("שרה", "cp1255"), ("Zoë", "cp1252")]
)
def test_an_old_code_page_is_refused_at_the_name_and_not_guessed(name, encoding, end):
    text = regalia.new("splendor", 2, 1).record([name, None]) + end
    line = text[: text.index(name)].count("\n") + 1
    with pytest.raises(regalia.BadRecord, match=f"^line {line}: .*save the file as UTF-8"):
        regalia.from_record(text.encode(encoding))


@pytest.mark.parametrize("form", FORMS)
def test_a_record_reads_the_same_however_it_is_saved(form):
    assert regalia.from_record(FORMS[form]).record() == RECORD


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("regalia record 1", "hello", "starts with the line"),
        ("regalia record 1", "regalia record 2", "a newer Regalia"),
        ("game: splendor", "game: chess", "cannot be 'chess'"),
        ("rules: 1", "rules: 2", "a newer Regalia"),
        ("players: 3", "players: 9", "from 2 to 4"),
        ("players: 3", "game: splendor", "already given on line 2"),
        ("option target: 10", "option target: many", "target must be a whole number"),
        ("option target: 10", "option speed: 1", "no key 'speed'"),
        ("name 0: Dana", "name 7: Dana", "from 0 to 2"),
        ("name 0: Dana", "host: Dana", "neither a seat nor a heading"),
        (r"0: (take|reserve).*", "1: take red", "seat 0 is to move, not seat 1"),
        (r"0: (take|reserve).*", "0: noble 3", "it is time to take gems"),
        (r"deal \d+", "deal 90", "card 90 is not in deck 1"),
        (r"scores: .*", "scores: 1 2 3", "the moves lead to scores"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, cause):
    line = RECORD[: re.search(old, RECORD).start()].count("\n") + 1
    with pytest.raises(regalia.RegaliaError, match=f"^line {line}: .*{re.escape(cause)}"):
        regalia.from_record(re.sub(old, new, RECORD, count=1))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "empty"),
        (None, "expected text"),
        (b"#\n\xff\xff", "line 2: this is not UTF-8"),
        ("#" * 1_000_001, "longer than"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_no_record_is_refused(source, cause):
    with pytest.raises(regalia.BadRecord, match=cause):
        regalia.from_record(source)


@given(st.text(min_size=1, max_size=100), st.text(min_size=1, max_size=100))
def test_any_name_and_reason_survive_a_record(name, reason):
    record = start("splendor-2", 1).record([name, None], stopped=reason)
    game = regalia.from_record(record.encode())
    assert (game.names, game.record()) == ([name, None], record)


def test_a_starting_position_may_span_lines():
    position = start("splendor-2", 1).position()
    record = regalia.from_position(position).record().replace(', "', ',\n  "')
    assert regalia.from_record(record).position() == position


def test_a_record_that_ends_before_a_deal_draws_it():
    game = regalia.from_record("regalia record 1\ngame: splendor\ndeal 1")
    assert (game.to_move, game.view(0)["market"][0][0]) == (0, 1)


@pytest.mark.parametrize("name", ["splendor", "citadels"])
@pytest.mark.parametrize("from_position", [False, True])
def test_a_record_keeps_its_revision_of_the_rules(name, from_position, monkeypatch):
    game = regalia.new(name, seed=1)
    record = (regalia.from_position(game.position()) if from_position else game).record()
    monkeypatch.setattr(registry.find(name), "revision", 2)
    old = regalia.from_record(record)
    assert old._referee.state.revision == old.copy()._referee.state.clone().revision == 1
    assert old.record() == record
    assert "rules: 2" in regalia.new(name).record()


def test_a_position_may_have_its_whole_numbers_written_with_a_point():
    game = regalia.new("citadels", 3, 1)
    for _ in range(14):
        game.play(game.legal_moves()[0])
    text = json.dumps(json.loads(json.dumps(game.position()), parse_int=float))
    assert regalia.from_position(text).position() == game.position()


def test_an_empty_position_is_called_empty():
    with pytest.raises(regalia.BadPosition, match="it is empty"):
        regalia.from_position(b"")
