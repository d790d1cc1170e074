"""A rating rewards only a better place, and is on the bots' scale. See docs/ratings.md."""

import random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regalia.core.result import ranked
from regalia.host.table.elo import Strength, after_game
from tests.support.offline import Offline

NEW, KNOWN = Strength(), Strength(1500, 1 / 100**2, 20)
_CERTAINTIES = st.integers(60, 350).map(lambda deviation: 1 / deviation**2)
PEOPLE = st.builds(Strength, st.integers(0, 2800), _CERTAINTIES, st.integers(0, 9))
RIVALS = st.lists(PEOPLE | st.integers(80, 2280).map(Strength.fixed), min_size=1, max_size=7)
# Of eight seats at most. The lowest number places first.
FINISHES = st.lists(st.integers(1, 8), min_size=8, max_size=8)
SIZES = [("splendor", size) for size in range(2, 5)] + [("citadels", size) for size in range(2, 9)]


def gain(seated, finishes, seat=0):
    places = ranked([(finish,) for finish in finishes[: len(seated)]])
    return after_game(seat, seated, places).rating - seated[seat].rating


@given(PEOPLE, RIVALS, FINISHES)
def test_a_worse_place_never_gains_more(player, rivals, finishes):
    gains = [gain([player, *rivals], [half / 2, *finishes]) for half in range(1, 18)]
    assert gains == sorted(gains, reverse=True)
    assert gains[0] > 0 > gains[-1]


@given(PEOPLE, RIVALS, FINISHES, FINISHES)
def test_coming_last_costs_the_same_however_the_others_place(player, rivals, some, others):
    assert gain([player, *rivals], [9, *some]) == gain([player, *rivals], [9, *others])


@given(PEOPLE, RIVALS, FINISHES, st.data())
def test_equals_who_tie_get_the_same(player, rivals, finishes, data):
    twin = data.draw(st.integers(1, len(rivals) + 1))
    seated, finishes = [player, *rivals], finishes[: len(rivals) + 1]
    seated.insert(twin, player)
    finishes.insert(twin, finishes[0])
    assert gain(seated, finishes, twin) == pytest.approx(gain(seated, finishes), abs=1e-6)
    assert gain([player] * len(seated), [1] * 9) == pytest.approx(0, abs=1e-6)


def played_until_under_way(game, seats):
    own = Offline(seats, game=game)
    while not own.table.is_at_stake:
        own.let_bots_move(1) if own.table.bot_to_move else own.act("move", own.table.to_move)
    return own


@pytest.mark.parametrize(("game", "size"), SIZES)
def test_resigning_against_bots_costs_as_much_as_coming_last(game, size):
    own = played_until_under_way(game, ["human"] + ["easy"] * (size - 1))
    own.act("resign")
    seated = [KNOWN] + [Strength.fixed(1200)] * (size - 1)
    assert gain(seated, *own.ratings) == gain(seated, [9, *range(1, size)]) < 0


@pytest.mark.parametrize(("game", "size"), SIZES)
def test_who_resigns_places_behind_all_who_were_still_playing(game, size):
    order = random.Random(size).sample(range(size), size)
    own = played_until_under_way(game, ["human"] * size)
    for seat in order[:-1]:
        own.act("resign", seat)
    assert own.ratings == [[size - order.index(seat) for seat in range(size)]]


@pytest.mark.parametrize(("game", "size"), SIZES)
@pytest.mark.parametrize("rival", ["human", "easy"])
def test_resigning_before_every_seat_has_moved_is_unrated(game, size, rival):
    own = Offline(["human"] + [rival] * (size - 1), game=game)
    own.act("move")
    own.act("resign")
    # The others play on until all have moved, and then all but one resign.
    while not own.result and len({decision.seat for decision in own.table.decisions}) < size:
        own.let_bots_move(1) if own.table.bot_to_move else own.act("move", own.table.to_move)
    for seat in range(1, size - 1):
        own.act("resign", seat)
    assert (own.result["places"][0], own.ratings, own.table.is_rated) == (size, [], False)


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("elo", [900, 1500, 2100])
def test_a_rating_finds_the_elo_at_which_its_player_plays(elo, seats):
    """Places are drawn by Luce's model, to which the bots' ratings are fitted too."""
    rng, player, seen = random.Random(elo), NEW, []
    for _ in range(1000):
        bots = [elo + rng.randint(-150, 300) for _ in range(seats - 1)]
        times = [(rng.expovariate(10 ** (strength / 400)),) for strength in (elo, *bots)]
        player = after_game(0, [player, *map(Strength.fixed, bots)], ranked(times))
        seen.append(player.rating)
    assert fmean(seen[50:]) == pytest.approx(elo, abs=35)
    assert player.is_settled


def test_an_upset_does_not_throw_a_newcomer_past_the_rivals():
    assert 1500 + gain([NEW] + [Strength.fixed(900)] * 7, [9, *range(7)]) > 400
    assert 1500 + gain([NEW, Strength.fixed(2280)], [1, 2]) < 2280


def test_wins_over_new_guests_give_little_and_leave_a_rating_provisional():
    farmer = NEW
    for _ in range(30):
        farmer = after_game(0, [farmer, NEW], [1, 2])
    assert 1500 < farmer.rating < after_game(0, [NEW, KNOWN], [1, 2]).rating
    assert not farmer.is_settled
