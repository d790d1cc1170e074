"""Citadels' evaluators: the script, and playouts to the end of the round."""

from typing import Any, Final, final

from mypy_extensions import i64

from regalia.citadels.bots.playouts import ANY_SEAT, GUESS_TEMPERATURE, LearnedPolicy, RoundPlayout
from regalia.citadels.bots.script import Script, is_guessing_game
from regalia.citadels.formats.cautions import names_a_character
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.state import State
from regalia.search.evaluator import Evaluator, Leaf
from regalia.search.parameters import SearchParameters
from regalia.search.playouts import EvaluatorPolicy, Playout, PlayoutPolicy, judge, play_out

_SCRIPT_TEMPERATURE: Final = 0.35


def _table(state: State) -> Citadels:
    assert isinstance(state, Citadels)
    return state


@final
class CitadelsScript(Evaluator):
    """The script as an evaluator.

    It gives logits but no values, so a search cannot look ahead with it.
    """

    def __init__(self) -> None:
        super().__init__(SearchParameters(exploration=0.0))
        self.script = Script(True)
        self._legal = IntList()

    def evaluate(self, leaves: list[Leaf]) -> None:
        for leaf in leaves:
            table = _table(leaf.state)
            for index in range(leaf.moves.count):
                leaf.logits[index] = self.script.rate(table, table.actor(), leaf.moves.items[index])

    def least_temperature(self, state: State) -> float:
        state.list_moves(self._legal)
        verb = moves.verb(self._legal.items[0])
        is_secret = verb == moves.PICK or verb == moves.SIGN or verb == moves.BRIBE
        return _SCRIPT_TEMPERATURE if is_secret else 0.0

    def reads_hidden(self, legal: IntList) -> bool:
        for index in range(legal.count):  # noqa: SIM110
            if names_a_character(legal.items[index]):
                return True
        return False


@final
class RoundEvaluator(Evaluator):
    """Values a leaf by letting a policy play every seat to the end of the round.

    Rivals never branch the tree, where they would learn to act on the searcher's secrets.
    """

    def __init__(self, policy: PlayoutPolicy, exploration: float) -> None:
        super().__init__(
            SearchParameters(
                batch_size=48,
                exploration=exploration,
                first_play_reduction=0.005,
                virtual_loss=0.002,
                visits_per_extra_leaf=1,
            )
        )
        self.policy = policy
        # Whether the policy's first network has learnt how the searcher's rivals play.
        self.models_rivals = False
        # Whether the policy can value a table only at a decision, and so at the searcher's.
        self.values_decisions = False
        # A best response sets this to 0, since its rival does not study it.
        self.guess_temperature = GUESS_TEMPERATURE
        self._playouts: list[RoundPlayout] = []
        self._legal = IntList()

    def least_temperature(self, state: State) -> float:
        state.list_moves(self._legal)
        for index in range(self._legal.count):
            if is_guessing_game(self._legal.items[index]):
                return self.guess_temperature
        return 0.0

    def is_horizon(self, state: State, root: State) -> bool:
        return state.actor() != root.actor() or _table(state).round > _table(root).round

    def fill_logits(self, leaves: list[Leaf]) -> None:
        self.policy.fill_priors([leaf for leaf in leaves if leaf.moves.count])

    def evaluate(self, leaves: list[Leaf]) -> None:
        self.fill_logits(leaves)
        playouts = [self._playout_from(leaf, index) for index, leaf in enumerate(leaves)]
        play_out(playouts, self.policy)
        judge(playouts, self.policy, self.parameters.margin_share)
        for leaf, playout in zip(leaves, playouts):  # noqa: B905
            for seat in range(leaf.state.players):
                leaf.values[seat] = playout.leaf.values[seat]

    def _playout_from(self, leaf: Leaf, index: i64) -> Playout:
        table, root = _table(leaf.state), _table(leaf.root)
        if index == len(self._playouts):
            self._playouts.append(RoundPlayout(table.clone()))
        playout, searcher = self._playouts[index], max(0, root.actor())
        playout.restart(table, root.round, leaf.seed)
        playout.leaf.observer = leaf.observer
        playout.last_seat = searcher if self.values_decisions else i64(ANY_SEAT)
        playout.challengers = bits.when(self.models_rivals, bits.only(searcher))
        playout.hedged = bits.when(not self.models_rivals, ~bits.only(searcher))
        return playout


def for_network(network: Any, rivals: Any = None) -> RoundEvaluator:
    """`rivals` is a network that has learnt how the other seats play."""
    policy = LearnedPolicy([network] if rivals is None else [rivals, network])
    evaluator = RoundEvaluator(policy, exploration=0.12)
    evaluator.models_rivals = rivals is not None
    return evaluator


def for_outside(outside: Evaluator) -> RoundEvaluator:
    """A user's network plays all seats up to the searcher's first decision of the next round."""
    evaluator = RoundEvaluator(EvaluatorPolicy(outside), exploration=0.2)
    evaluator.values_decisions = True
    return evaluator
