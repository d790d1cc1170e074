"""Inputs that once broke a reader, and quick seeded mutations beside them."""

import json
import random
from pathlib import Path

from tests.fuzz.parsers import check, seeds

FOUND = sorted(Path(__file__).with_name("found").glob("*"))
ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    9,
    10**30,
    1.5,
    "",
    "?1",
    "pay",
    "over",
    "king",
    [],
    {},
    [[]],
    [1, 1],
]


def test_the_empty_input_and_what_the_fuzzer_found_are_read_or_refused():
    for data in [b"", *(path.read_bytes() for path in FOUND)]:
        check(data)


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def mutations(seed, count):
    rng = random.Random(seed)
    documents = [text for text in seeds() if text.startswith(b"{")]
    for _ in range(count):
        data = json.loads(rng.choice(documents))
        spots = list(places(data))
        (holder, key), (other, other_key) = rng.choice(spots), rng.choice(spots)
        holder[key] = json.loads(json.dumps(rng.choice([rng.choice(ODD_VALUES), other[other_key]])))
        yield json.dumps(data).encode()


def test_a_position_with_one_value_changed_is_refused_or_plays_on():
    for data in mutations(1, 1200):
        check(data)
