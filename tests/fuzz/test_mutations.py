"""Quick seeded mutations of what the fuzzer starts from. `make fuzz` goes on for longer."""

import random

from tests.fuzz.parsers import check, seeds, with_one_value_changed


def test_a_position_with_one_value_changed_is_refused_or_plays_on():
    rng = random.Random(1)
    documents = [text for text in seeds() if text.startswith(b'{"game')]
    taken = [check(with_one_value_changed(rng.choice(documents), rng)) for _ in range(700)]
    assert 0 < sum(map(bool, taken)) < len(taken)
