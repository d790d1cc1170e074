"""A game in plain Python can extend the compiled base classes, and gets their defaults."""

from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER, State

_UNKNOWN = -1


class Guessing(State):
    """Chance deals seat 0 a secret bit, three times in four a 1. Seat 1 wins by guessing it."""

    def __init__(self):
        super().__init__(2, 1)
        self.moves = []

    def actor(self):
        return (CHANCE, 1, OVER)[len(self.moves)]

    def list_moves(self, out):
        out.count = 0
        out.add(0)
        out.add(1)

    def apply_unchecked(self, move):
        self.moves.append(move)

    def chance_weight(self, move):
        return 1 + 2 * move

    def is_seen_by(self, seat):
        return seat == 0 or self.actor() != CHANCE

    def hide_from(self, seat):
        if seat != 0 and self.actor() == 1:
            self.moves[0] = _UNKNOWN
        return _UNKNOWN in self.moves

    def fill_unknowns(self, rng):
        self.moves = [rng.below(2) if move == _UNKNOWN else move for move in self.moves]

    def score(self, seat):
        return int((self.moves[0] == self.moves[1]) == seat)

    def clone(self):
        (twin := Guessing()).copy_from(self)
        return twin

    def copy_from(self, source):
        self.moves = list(source.moves)


class GuessingReferee(Referee):
    pass


def test_the_default_referee_keeps_a_secret():
    referee = GuessingReferee(Guessing())
    (event,) = referee.narrate(1)
    assert [event.told_to(seat)["move"] for seat in (0, 1, None)] == [1, None, None]
    assert (referee.belief(0).known.moves, referee.belief(0).is_certain) == ([1], True)
    assert (referee.belief(1).known.moves, referee.belief(1).is_certain) == ([_UNKNOWN], False)
    samples = [referee.sample(1, Rng(seed)) for seed in range(20)]
    assert {type(sample) for sample in samples} == {GuessingReferee}
    assert {sample.state.moves[0] for sample in samples} == {0, 1}
    assert referee.state.moves == [1]
    assert referee.narrate(0)[0].told_to(None)["move"] == 0
    assert referee.state.winners() == 0b01


def test_the_default_random_move_follows_the_odds():
    rng = Rng(1)
    assert 700 < sum(Guessing().random_move(rng) for _ in range(1000)) < 800
    assert Guessing().play_out(rng) == 1
