"""The learned policy: a softmax of a weighted sum of each move's advantage and script rating."""

from typing import Any, Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.citadels.bots.advantages import AdvantageCache
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, Scene
from regalia.citadels.bots.script import Script, is_guessing_game
from regalia.citadels.rules.play.state import Citadels
from regalia.core.intlist import IntList

# The network's output is a move's advantage, as a share of the win, multiplied by this.
ADVANTAGE_SCALE: Final = 25.0
_SHARPNESS: Final = 14.0
_SCRIPT_WEIGHT: Final = 1.5
# In guessing games, such as the draft, rivals would exploit a predictable policy, so it is softer.
_GUESSING_SHARPNESS: Final = 4.0
_GUESSING_SCRIPT_WEIGHT: Final = 0.6
# Real rivals do not guess just as the policy would, and a search that relies on that plays worse.
# So it hedges: it models their guesses with a much softer policy.
_HEDGED_SHARPNESS: Final = 1.3
# A move's script rating counts as at most this far below the best move's.
_MOST_SCRIPT_GAP: Final = 2.5


def logit_weights(is_guessing: bool, is_hedged: bool = False) -> tuple[float, float]:
    """What the script's rating and the network's advantage count for in a move's logit."""
    if is_guessing:
        return _GUESSING_SCRIPT_WEIGHT, _HEDGED_SHARPNESS if is_hedged else _GUESSING_SHARPNESS
    return _SCRIPT_WEIGHT, _SHARPNESS


def with_room(words: vec[i64], size: i64) -> vec[i64]:
    while len(words) < size:
        words = extend(words, words[:])
    return words


@final
class Policy:
    """Collects decisions, and rates them all in one batch. It reads only what each mover sees."""

    def __init__(self, network: Any) -> None:
        self.advantages = AdvantageCache(network)
        self.script = Script(False)
        self.scene = Scene()
        self.contexts = vec[i64]([0] * 64)
        self.moves = vec[i64]([0] * 64)
        # For each move: the number of its decision, and its logit, which `run` completes.
        self.owners = IntList()
        self.logits = vec[float]([0.0] * 64)
        # One entry for each decision.
        self.is_guessing = IntList()
        self.is_hedged = IntList()
        # Where each decision's moves start, and then where the last one's end.
        self.firsts = IntList()
        self.firsts.add(0)
        # Where each decision's advantages start in the cache.
        self.places = IntList()

    def clear(self) -> None:
        self.owners.count = 0
        self.is_guessing.count = 0
        self.is_hedged.count = 0
        self.firsts.count = 1

    def add(self, table: Citadels, legal: IntList, is_hedged: bool = False) -> i64:
        """Returns where the decision's logits will start."""
        seat, decision, start = table.actor(), self.is_guessing.count, self.owners.count
        self.contexts = with_room(self.contexts, (decision + 1) * CONTEXT_WORDS)
        self.moves = with_room(self.moves, (start + legal.count) * MOVE_WORDS)
        while len(self.logits) < start + legal.count:
            self.logits = extend(self.logits, self.logits[:])
        self.scene.write_context(table, seat, self.contexts, decision * CONTEXT_WORDS)
        best, is_guessing = -1e9, False
        for index in range(legal.count):
            move = legal.items[index]
            rating = self.script.rate(table, seat, move)
            self.scene.write_move(
                table, seat, move, rating, self.moves, (start + index) * MOVE_WORDS
            )
            self.logits[start + index] = rating
            self.owners.add(decision)
            best, is_guessing = max(best, rating), is_guessing or is_guessing_game(move)
        for at in range(start, start + legal.count):
            self.logits[at] = max(self.logits[at] - best, -_MOST_SCRIPT_GAP)
        self.is_guessing.add(i64(is_guessing))
        self.is_hedged.add(i64(is_hedged))
        self.firsts.add(start + legal.count)
        return start

    def run(self) -> None:
        """Completes the logits, which until now hold the script's ratings."""
        advantages, decisions, firsts = self.advantages, self.is_guessing.count, self.firsts.items
        advantages.begin()
        self.places.count = 0
        for decision in range(decisions):
            first, end = firsts[decision], firsts[decision + 1]
            self.places.add(advantages.ask(self.contexts, decision, self.moves, first, end))
        advantages.answer()
        logits, gains = self.logits, advantages.values
        for decision in range(decisions):
            script_weight, sharpness = logit_weights(
                self.is_guessing.items[decision] != 0, self.is_hedged.items[decision] != 0
            )
            shift = self.places.items[decision] - firsts[decision]
            for at in range(firsts[decision], firsts[decision + 1]):
                logits[at] = script_weight * logits[at] + sharpness * gains[at + shift]
