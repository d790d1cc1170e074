from hypothesis import given
from hypothesis import strategies as st

from regalia.core import bits
from regalia.core.rng import rng_from


@given(st.sets(st.integers(0, 62), min_size=1).map(sorted))
def test_a_bit_set_agrees_with_a_list(members):
    word = bits.set_of(members)
    assert (bits.size(word), bits.lowest(word), bits.members(word)) == (
        len(members),
        members[0],
        members,
    )
    assert [bits.nth(word, index) for index in range(len(members))] == members


def test_pairs_of_random_numbers_are_even():
    rng, counts = rng_from(1), [0] * 100
    for _ in range(50_000):
        counts[rng.below(10) * 10 + rng.below(10)] += 1
    # The 99.9th percentile of chi-squared with 99 degrees of freedom.
    assert sum((count - 500) ** 2 / 500 for count in counts) < 148.2
