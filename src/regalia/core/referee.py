"""A state, with what the seats remember and are told."""

from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from regalia.core.rng import Rng
from regalia.core.schemas import ToldEvent
from regalia.core.state import Belief, State


@final
class Event:
    """Something that happened: what all learn, and what single seats learn besides."""

    def __init__(self, public: ToldEvent, private: dict[int, ToldEvent]) -> None:
        self.public = public
        self.private = private

    def told_to(self, seat: int | None) -> dict[str, Any]:
        if seat is None or seat not in self.private:
            return dict(self.public)
        return {**self.public, **self.private[seat]}


@mypyc_attr(allow_interpreted_subclasses=True)
class Referee:
    """Plays moves on a state, and alone says what each seat knows.

    These methods suit a game whose state can hide its own secrets. One whose seats must remember
    things overrides them all. A spectator counts as the seat after the last.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        # Whether the last move showed its maker something hidden.
        self.revealed = False

    def play(self, move: i64) -> None:
        self.state.apply_unchecked(move)

    def narrate(self, move: i64) -> list[Event]:
        """Plays the move, and tells what happened. By default that is the move's number."""
        state = self.state
        number: int = move
        seeing = [seat for seat in range(int(state.players) + 1) if state.shows_move(move, seat)]
        shown = number if state.players in seeing else None
        public: ToldEvent = {"type": "move", "seat": int(state.actor()), "move": shown}
        secret: ToldEvent = {"move": number}
        self.play(move)
        return [Event(public, dict.fromkeys(seeing if shown is None else [], secret))]

    def copy(self) -> "Referee":
        return type(self)(self.state.clone())

    def belief(self, seat: i64) -> Belief:
        """What the seat knows now. Later moves leave it as it is."""
        belief = Belief(self.state.clone())
        belief.is_certain = not belief.known.hide_from(seat)
        return belief

    def renewed_belief(self, seat: i64, spare: Belief) -> Belief:
        """The same as `belief`. It may overwrite `spare`, an earlier one, to save a clone."""
        if not spare.known.can_copy(self.state):
            return self.belief(seat)
        spare.known.copy_from(self.state)
        spare.is_certain = not spare.known.hide_from(seat)
        return spare

    def sample_into(self, seat: i64, world: State, rng: Rng) -> None:
        """Makes `world`, a clone of the state, one sample of the seat's belief, at less cost."""
        world.copy_from(self.state)
        world.hide_from(seat)
        world.fill_unknowns(rng)

    def sample(self, seat: i64, rng: Rng) -> "Referee":
        """A whole game that the seat could not tell from this one."""
        twin = self.copy()
        self.sample_into(seat, twin.state, rng)
        return twin

    def has_secrets(self, seat: i64) -> bool:
        """Whether the seat may know something that a spectator does not."""
        return not self.belief(self.state.players).is_certain
