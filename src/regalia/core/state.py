"""What playouts and search ask of a game. Nothing here checks its input."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from regalia.core.intlist import IntList
from regalia.core.rng import Rng

CHANCE: Final = -1
OVER: Final = -2
MAX_PLAYERS: Final = 8


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """The whole truth of a game at one moment. It holds no future: every draw is a move.

    A game writes the methods that raise NotImplementedError. One with secrets also writes
    `is_seen_by`, and either `hide_from` and `fill_unknowns`, or a `Referee` with its own belief.
    """

    def __init__(self, players: i64, revision: i64) -> None:
        self.players = players
        # The revision of the rules: see `GameDefinition.revision`.
        self.revision = revision

    def actor(self) -> i64:
        """The seat to decide, CHANCE or OVER."""
        raise NotImplementedError

    def list_moves(self, out: IntList) -> None:
        """Replaces `out` with the legal moves; for chance, the outcomes in rising order."""
        raise NotImplementedError

    def apply_unchecked(self, move: i64) -> None:
        raise NotImplementedError

    def random_move(self, rng: Rng) -> i64:
        """A uniformly random decision, or a chance outcome by its odds."""
        legal = IntList()
        self.list_moves(legal)
        if self.actor() != CHANCE:
            return legal.items[rng.below(legal.count)]
        total: i64 = 0
        for index in range(legal.count):
            total += self.chance_weight(legal.items[index])
        ticket = rng.below(total)
        for index in range(legal.count):
            ticket -= self.chance_weight(legal.items[index])
            if ticket < 0:
                return legal.items[index]
        raise AssertionError("the weights changed")

    def chance_weight(self, move: i64) -> i64:
        """The outcome's odds, against the sum over all outcomes."""
        return 1

    def chance_stream(self) -> i64:
        """Names the deck being drawn from, so that a seed can fix each deck separately."""
        return 0

    def is_shuffling(self) -> bool:
        """Whether the deal that is due belongs to a run of deals, which all see and a search takes
        as one.
        """
        return False

    def deal(self, rng: Rng) -> None:
        """Makes the deal that is due, or a whole run of deals."""
        is_run = self.is_shuffling()
        self.apply_unchecked(self.random_move(rng))
        while is_run and self.is_shuffling():
            self.apply_unchecked(self.random_move(rng))

    def accepts_unlisted(self, move: i64) -> bool:
        """Whether a move that is never listed, such as an unseen deal, may be played."""
        return False

    def fill_unknowns(self, rng: Rng) -> None:
        """Gives a random identity to each card that `hide_from` or a record left unknown."""

    def hide_from(self, seat: i64) -> bool:
        """Turns the cards that the seat has not seen into unknowns. True if any is unknown now."""
        return False

    def is_seen_by(self, seat: i64) -> bool:
        """Whether that seat will see which move is made next, whichever it is."""
        return True

    def shows_move(self, move: i64, seat: i64) -> bool:
        """Whether the seat would see all of this move, and not only its verb."""
        return self.is_seen_by(seat)

    def score(self, seat: i64) -> i64:
        """Points; until the game is over, only the public ones."""
        raise NotImplementedError

    def progress(self, seat: i64) -> i64:
        """How near the seat is to winning, in points. A game with other ways to win converts them.

        The search measures a finished game's margin by it, so no winner may have less than a loser.
        """
        return self.score(seat)

    def standing(self, seat: i64) -> i64:
        """Orders the seats at the end: the score with its tie-breaks. The highest win."""
        return self.score(seat)

    def fingerprint(self) -> i64:
        """A 63-bit hash of the position, the same on every machine."""
        raise NotImplementedError

    def clone(self) -> "State":
        raise NotImplementedError

    def copy_from(self, source: "State") -> None:
        """Becomes equal to another state of the same game and options."""
        raise NotImplementedError

    def can_copy(self, source: "State") -> bool:
        """Whether `copy_from` may be given that state. False is always safe, and costs a clone."""
        return False

    def play_out(self, rng: Rng) -> i64:
        """Plays randomly to the end, and counts the players' decisions."""
        decisions: i64 = 0
        actor = self.actor()
        while actor != OVER:
            if actor != CHANCE:
                decisions += 1
            self.apply_unchecked(self.random_move(rng))
            actor = self.actor()
        return decisions

    def winners(self) -> i64:
        """The leading seats, as a bit set."""
        best: i64 = 0
        leaders: i64 = 0
        seat_bit: i64 = 1
        for seat in range(self.players):
            standing = self.standing(seat)
            if seat == 0 or standing > best:
                best = standing
                leaders = seat_bit
            elif standing == best:
                leaders |= seat_bit
            seat_bit <<= 1
        return leaders


def legal_in(state: State) -> list[int]:
    listed = IntList()
    state.list_moves(listed)
    return listed.to_list()


@mypyc_attr(allow_interpreted_subclasses=True)
class Belief:
    """What one seat knows, in a form that can be sampled quickly."""

    def __init__(self, known: State) -> None:
        # A state that agrees with all that the seat knows. The rest is unknown or made up.
        self.known = known
        # Whether every sample is the same.
        self.is_certain = False

    def sample_into(self, state: State, rng: Rng) -> None:
        """Makes `state`, a clone of `known`, a world that the seat could not rule out."""
        state.copy_from(self.known)
        state.fill_unknowns(rng)
