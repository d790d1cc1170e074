"""A whole new district. A real one is added by `editions.py`; this test's adds itself."""

from regalia.citadels.rules.cards.editions import REVISED
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.hooks import District
from regalia.core import bits

USE_MINT = moves.new_verb("use mint")


class Mint(District):
    """Once a turn, gives a coin."""

    def __init__(self):
        super().__init__("mint", 2)
        self.verb = USE_MINT

    def list_uses(self, table, out):
        out.add(self.verb)

    def use(self, table, move):
        table.turn.used |= bits.only(self.card)
        table.gain(table.seat, 1, "mint")


REVISED.add(Mint())
