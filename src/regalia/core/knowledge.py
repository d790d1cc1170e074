"""A game as one of its seats knows it. Each game's `Referee` and `State` decide what that is."""

from regalia.core.errors import IllegalMove
from regalia.core.game import Game, live_referee, true_state
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, Belief, State

# It stands for a card that a seat did not see, in a move's text.
UNSEEN = "?"
_MAX_GUESSES = 500


def mover_of(game: Game) -> int:
    if game.to_move is None:
        raise IllegalMove("game-over", "the game is over")
    if game.to_move == CHANCE:
        raise IllegalMove("bad-deal", "a deal is due first, so no seat is to move")
    return game.to_move


def belief_of(game: Game, seat: int) -> Belief:
    return live_referee(game).belief(seat)


def belief_of_mover(game: Game) -> Belief:
    """What the seat to move knows."""
    referee = live_referee(game)
    return referee.belief(referee.state.actor())


def has_secrets(game: Game, seat: int) -> bool:
    """Whether the seat may know something that a spectator does not."""
    return live_referee(game).has_secrets(seat)


def as_known_to_mover(game: Game, played: str | None = None) -> Game:
    """A game that the mover could not tell from this one, in which `played` is legal.

    No other seat's secret is left in it. A record may also leave out a card that the mover knew,
    and that card is guessed.
    """
    for seed in range(_MAX_GUESSES):
        guess = game.sample(mover_of(game), seed)
        if played is None or played in guess.legal_moves():
            return guess
    raise IllegalMove("bad-deal", f"no hidden card fits the move {played}")


def with_own_cards(game: Game) -> Game:
    """The game itself, unless the mover's choices depend on a card that its record left out."""
    (filled := true_state(game)).fill_unknowns(Rng(0))
    filled.list_moves(legal := IntList())
    return game if sorted(legal.to_list()) == game.legal_numbers() else as_known_to_mover(game)


def move_as_seen(state: State, move: int, text: str, seat: int) -> str:
    """The text of the next move, with `?` in place of a card that the seat would not see."""
    return text if state.shows_move(move, seat) else f"{text.rpartition(' ')[0]} {UNSEEN}"
