"""Dare's formats, and its offer to the rest of the program."""

from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.notation import Notation
from regalia.core.referee import Referee
from regalia.parts.offer import GameOffer

from .rules import FACES, ROUNDS, UNKNOWN, Dare

_NOTATION = Notation(["keep", "roll", *(f"deal {face + 1}" for face in range(FACES))], " ".join)


def _written(state):
    return {"game": "dare", "turn": state.turn, "dice": [*state.dice]}


class DareDefinition(GameOffer):
    name = "dare"
    revision = 1
    min_players, max_players, default_players = 2, 3, 2
    option_names = ()

    def resolve_options(self, players, given, rng):
        return Field(given, "options", BadOption).keyed()

    def options(self, state):
        return {}

    def notation(self, state):
        return _NOTATION

    def start(self, players, resolved, revision):
        return Referee(Dare(players, revision))

    def refusal(self, state, move):
        return IllegalMove("bad-move", f"{_NOTATION.texts[move]} cannot be played now")

    def position(self, referee):
        return _written(referee.state)

    def read_position(self, given, revision):
        fields = given.keyed("game", "turn", "dice")
        dice = fields["dice"].items(self.max_players, self.min_players)
        state = Dare(len(dice), revision)
        state.dice = [die.number(UNKNOWN, FACES) for die in dice]
        state.turn = fields["turn"].number(0, ROUNDS * len(dice))
        return Referee(state)

    def view(self, referee, seat):
        return _written(referee.belief(referee.state.players if seat is None else seat).known)

    def open_view(self, referee, seat):
        return self.position(referee)

    def imagine(self, view, rng):
        referee = self.read_position(view, self.revision)
        referee.state.fill_unknowns(rng)
        return referee

    def draw(self, view, names):
        faces = ("?" if face == UNKNOWN else face for face in view["dice"])
        return "\n".join(f"{name}: {face}" for name, face in zip(names, faces, strict=True))

    def tell(self, event, names):
        is_turn = event["seat"] >= 0
        return f"{names[event['seat']]} {_NOTATION.texts[event['move']]}s" if is_turn else ""


DEFINITION = DareDefinition()
