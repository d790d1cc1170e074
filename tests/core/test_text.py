"""A file's bytes give the same text in each of Unicode's encodings, or a clear refusal."""

import pytest

import regalia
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
