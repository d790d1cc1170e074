"""Inputs that once broke a reader, and quick seeded mutations beside them."""

import random
from pathlib import Path

from tests.fuzz.parsers import check, seeds, with_one_value_changed


def test_what_the_fuzzer_found_is_read_or_refused():
    found = list(Path(__file__).with_name("found").iterdir())
    assert found
    for path in found:
        check(path.read_bytes())


def test_a_position_with_one_value_changed_is_refused_or_plays_on():
    rng = random.Random(1)
    documents = [text for text in seeds() if text.startswith(b'{"game')]
    taken = [check(with_one_value_changed(rng.choice(documents), rng)) for _ in range(700)]
    assert 0 < sum(map(bool, taken)) < len(taken)
