"""Proves wins in the last turns of a game, once no rival has a turn to come."""

from time import perf_counter
from typing import cast

from regalia.citadels.formats.schemas import CitadelsView
from regalia.citadels.rules import outlook
from regalia.citadels.rules.play import hooks
from regalia.citadels.rules.play.state import Citadels
from regalia.core import bits
from regalia.core.game import Game
from regalia.core.state import CHANCE, State, legal_in
from regalia.search.comparing import Search
from regalia.search.levels import Proof

_PUZZLE_NODES = 40_000
_QUICK_NODES = 3_000


def is_last_word(game: Game) -> bool:
    """Whether the mover can tell that no rival has a turn left in this round, and no warrant or
    threat is out.
    """
    view = cast(CitadelsView, game.view(game.to_move))
    if not view["called"] or view["warrants"] or view["threats"]:
        return False
    cast_names = view["options"]["characters"]
    to_come = set(cast_names[view["called"] :]) - {view["killed"]}
    rivals = [player for seat, player in enumerate(view["players"]) if seat != view["seat"]]
    is_own_turn = view["turn"]["seat"] == view["seat"] or view["bewitched"] is not None
    return is_own_turn and not any(to_come.intersection(player["suspects"]) for player in rivals)


def scores_in_secret(table: Citadels) -> bool:
    kinds = bits.members(table.setup.deck.kinds())
    return any(hooks.district(table, card).points_in_hand() for card in kinds)


class _TooLarge(Exception):
    pass


class Prover:
    """Asks whether the mover wins alone at this round's end, whatever is drawn or answered.

    A `blind` proof shows the mover nothing on the way, so it holds in every world that they
    cannot rule out. Otherwise it holds in this world, which is enough to refute a move.
    """

    def __init__(self, root: Citadels, most_nodes: int, is_blind: bool) -> None:
        self._root, self._seat = root, root.actor()
        self._nodes_left, self._is_blind = most_nodes, is_blind
        self._known: dict[int, bool] = {}

    def wins_by(self, move: int) -> bool | None:
        try:
            return self._wins_after(self._root, move)
        except _TooLarge:
            return None

    def _wins_after(self, before: Citadels, move: int) -> bool:
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _TooLarge
        table = before.clone()
        table.apply_unchecked(move)
        if table.is_over or table.round > self._root.round:
            return table.is_over and table.winners() == bits.only(self._seat)
        if self._is_blind and _shows_cards(before, table, self._seat):
            return False
        key = table.fingerprint()
        if key not in self._known:
            outcomes = (self._wins_after(table, reply) for reply in legal_in(table))
            self._known[key] = any(outcomes) if table.actor() == self._seat else all(outcomes)
        return self._known[key]


def _shows_cards(before: Citadels, after: Citadels, seat: int) -> bool:
    """Whether the step from `before` to `after` may show the seat hidden cards.

    A rival's choice counts too, since it may depend on their hand.
    """
    has_new_cards = after.seats[seat].hand.kinds() & ~before.seats[seat].hand.kinds()
    is_looking = hooks.step_of(after.agenda.last()).shows_cards
    return after.actor() == CHANCE or after.actor() != seat or is_looking or bool(has_new_cards)


def proves_win(state: State, move: int, turns: int, is_blind: bool = False) -> bool | None:
    """Whether the move wins by force by the round's end. `turns` is ignored."""
    assert isinstance(state, Citadels)
    return Prover(state, _PUZZLE_NODES, is_blind).wins_by(move)


def prove(search: Search, moves: list[int], deadline: float) -> dict[int, Proof]:
    table = cast(Citadels, search.belief.known)
    may_end = outlook.may_end_game(table, search.seat)
    if not may_end or scores_in_secret(table) or not is_last_word(search.game):
        return {}
    prover = Prover(table, _QUICK_NODES, True)
    proofs: dict[int, Proof] = {}
    for move in sorted(moves, key=search.prior, reverse=True):
        (after := table.clone()).apply_unchecked(move)
        if after.is_over and not bits.has(after.winners(), search.seat):
            proofs[move] = "loss"
        elif perf_counter() < deadline and prover.wins_by(move):
            proofs[move] = "win"
    return proofs
