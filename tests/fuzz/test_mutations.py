"""Quick seeded mutations of what the fuzzer starts from. `make fuzz` goes on for longer."""

import random

from tests.fuzz.parsers import STUDY, check, check_study, seeds, with_one_value_changed


def test_a_position_with_one_value_changed_is_refused_or_plays_on():
    rng = random.Random(1)
    documents = [text for text in seeds() if text.startswith(b'{"game')]
    taken = [check(with_one_value_changed(rng.choice(documents), rng)) for _ in range(700)]
    assert 0 < sum(map(bool, taken)) < len(taken)


def test_a_study_with_two_lines_changed_is_refused_or_reads_back():
    rng, taken = random.Random(1), []
    for _ in range(300):
        lines = STUDY.splitlines()
        for _ in range(2):
            at = rng.randrange(len(lines))
            lines[at : at + rng.randrange(2)] = rng.sample(lines, rng.randrange(2))
        taken.append(check_study(b"\n".join(lines)))
    assert 0 < sum(taken) < len(taken)
