"""Each player has a die under a cup. In each of two turns they keep it or roll it again.

The highest die wins.
"""

from regalia.core.rng import mix
from regalia.core.state import CHANCE, OVER, State

KEEP, ROLL, FIRST_DEAL = 0, 1, 2
FACES, ROUNDS = 6, 2
# These stand in for a die's face.
UNROLLED, UNKNOWN = 0, -1


class Dare(State):
    def __init__(self, players, revision):
        super().__init__(players, revision)
        self.dice, self.turn = [UNROLLED] * players, 0

    def actor(self):
        if UNROLLED in self.dice:
            return CHANCE
        return OVER if self.turn == ROUNDS * self.players else self.turn % self.players

    def list_moves(self, out):
        by_actor = {CHANCE: range(FIRST_DEAL, FIRST_DEAL + FACES), OVER: ()}
        out.count = 0
        for move in by_actor.get(self.actor(), (KEEP, ROLL)):
            out.add(move)

    def apply_unchecked(self, move):
        if move >= FIRST_DEAL:
            self.dice[self.dice.index(UNROLLED)] = move - FIRST_DEAL + 1
            return
        if move == ROLL:
            self.dice[self.actor()] = UNROLLED
        self.turn += 1

    def is_seen_by(self, seat):
        return self.actor() != CHANCE or self.dice.index(UNROLLED) == seat

    def hide_from(self, seat):
        if self.actor() != OVER:
            self.dice = [
                face if holder == seat or face == UNROLLED else UNKNOWN
                for holder, face in enumerate(self.dice)
            ]
        return UNKNOWN in self.dice

    def fill_unknowns(self, rng):
        self.dice = [1 + rng.below(FACES) if face == UNKNOWN else face for face in self.dice]

    def score(self, seat):
        return self.dice[seat] if self.actor() == OVER else 0

    def fingerprint(self):
        return mix(self.turn, sum((face + 1) << 3 * seat for seat, face in enumerate(self.dice)))

    def clone(self):
        twin = Dare(self.players, self.revision)
        twin.copy_from(self)
        return twin

    def copy_from(self, source):
        self.dice, self.turn = [*source.dice], source.turn
