"""A file's bytes give the same text in each of Unicode's encodings, or a clear refusal."""

import json

import pytest

import regalia
from regalia.analysis.study_file import open_game
from regalia.core.text import MAX_RECORD_SIZE, decode

ENCODINGS = ["utf-8", "utf-8-sig"] + [
    f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")
]
RECORD = regalia.new("splendor", seed=1).record()
TEXTS = {
    "short": "game: splendor\n",
    "direction marks first": f"\u200f\u202b{RECORD}",
    "a long comment first": f"# {'שלום עולם ' * 500}\n{RECORD}",
}


def read(data):
    return decode(data, MAX_RECORD_SIZE, regalia.BadRecord)


@pytest.mark.parametrize("kind", TEXTS)
def test_every_encoding_gives_the_same_text(kind):
    text = TEXTS[kind]
    assert {name: read(text.encode(name)) for name in ENCODINGS} == dict.fromkeys(ENCODINGS, text)


@pytest.mark.parametrize("name", ENCODINGS)
def test_the_shortest_record_that_we_write_may_end_with_ctrl_z(name):
    record = regalia.new("splendor", chance="manual").record()
    assert read(f"{record}\x1a".encode(name)) == record


def test_utf_16_with_no_bom_and_almost_no_latin_letters_is_refused_with_advice():
    text = f"# {'سلام' * 1000}\n{RECORD}"
    for name in ENCODINGS:
        if name in ("utf-16-le", "utf-16-be"):
            with pytest.raises(regalia.BadRecord, match="save the file as UTF-8"):
                read(text.encode(name))
        else:
            assert read(text.encode(name)) == text


@pytest.mark.parametrize("name", ENCODINGS)
def test_a_very_short_file_may_end_with_ctrl_z(name):
    assert read("game: splendor\n\x1a".encode(name)) == "game: splendor\n"


FENCES = [
    "```\n{}\n```",
    "```json\r\n{}\r\n```\r\n",
    "  ~~~~ text title=a\n{}\n  ~~~~",
    "```{}\n```",
    "\u200f```\n{}",
    "{}\n```",
    "# My game\n\nHere it is:\n\n```console\n$ ls\n```\n\n```text\n{}\n```\n\nWhat {{now}}?",
]


@pytest.mark.parametrize("fence", FENCES)
def test_a_record_or_a_position_in_a_markdown_fence_reads_as_a_plain_one(fence):
    game = regalia.from_record(RECORD)
    record, position = fence.format(RECORD), fence.format(json.dumps(game.position(), indent=1))
    assert regalia.from_record(record).record() == open_game(record.encode()).record() == RECORD
    for opened in (regalia.from_position(position), open_game(position.encode("utf-16"))):
        assert opened.position() == game.position()
    assert regalia.from_view(fence.format(json.dumps(game.view(0)))).view(0) == game.view(0)


def test_a_fence_may_share_its_line_with_a_position():
    position = regalia.from_record(RECORD).position()
    assert regalia.from_position(f"```json {json.dumps(position)}```").position() == position


def test_a_fence_keeps_the_numbers_of_lines_and_is_no_part_of_a_name():
    with pytest.raises(regalia.IllegalMove, match=r"^line 6: 'fly'"):
        regalia.from_record("Look:\n\n```\nregalia record 1\ngame: splendor\nfly\n```")
    names = ["```", "{a}```"]
    assert regalia.from_record(regalia.from_record(RECORD).record(names)).names == names
    with pytest.raises(regalia.BadRecord, match="one at a time"):
        regalia.from_record(f"```\n{RECORD}```\nand\n```\n{RECORD}```")
