"""Where Citadels' best-move puzzles are looked for, and how their games are played out."""

from random import Random
from typing import cast

from regalia.citadels.bots.evaluator import RoundEvaluator
from regalia.citadels.bots.playouts import RoundPlayout
from regalia.citadels.bots.toolkit import TOOLKIT
from regalia.citadels.definition import DEFINITION
from regalia.citadels.rules.play.state import Citadels
from regalia.citadels.study.motifs import motif
from regalia.core import bits
from regalia.core.game import Game, true_state
from regalia.core.making import new_game
from regalia.core.state import CHANCE, State
from regalia.parts.analyst import Prospector
from regalia.search.comparing import Search
from regalia.search.playouts import Playout, play_on, play_out

_PLAYERS = (4, 2, 5, 3, 4)
_FIRST_ROUND = 3
# A turn is in the middle of the game while every city lacks at least this many districts.
_LEAST_LACKING = 2
# The decisions of a turn that are searched. The others seldom change a game by a puzzle's margin.
_WEIGHTY = ("kill", "rob", "bewitch", "warrant", "threaten", "destroy", "take", "keep", "build")
_NO_LAST_ROUND = 10**6


def _moments(seed: int) -> list[Game]:
    """Two games in three have the first game's cast, which every player knows."""
    options = {"edition": ("classic", "2016")[seed % 2]} | (
        {} if seed % 3 else {"preset": "random"}
    )
    game = new_game(DEFINITION, _PLAYERS[seed % len(_PLAYERS)], seed, options, deals_by_hand=True)
    playout = Playout(true_state(game), seed)
    play_on([playout], TOOLKIT.evaluator(playout.state, None))
    found = []
    for at, move in enumerate(playout.moves):
        if game.to_move != CHANCE and _is_wanted(game, game.move_text(move).split()[0]):
            found.append(_left_until_last(game, move, playout.moves[at + 1 :]))
        game.play(move)
    # Few turns hold a puzzle and many picks do, so the turns are tried first.
    return sorted(Random(seed).sample(found, len(found)), key=_is_pick)


def _is_pick(game: Game) -> bool:
    return game.legal_moves()[0].startswith("pick")


def _left_until_last(game: Game, move: int, later_moves: list[int]) -> Game:
    """The position with the rest of the turn played first, if the move can wait that long.

    While gold may still be gathered, gathering is as good as the best move, which it only puts off.
    """
    after = game.copy()
    for later in () if _is_pick(game) else later_moves:
        is_open = after.to_move in (game.to_move, CHANCE) and later in after.legal_numbers()
        if not is_open or after.move_text(later) == "end":
            break
        after.play(later)
    can_wait = after.to_move == game.to_move and move in after.legal_numbers()
    return after if can_wait else game.copy()


def _is_wanted(game: Game, verb: str) -> bool:
    if cast(Citadels, true_state(game)).round < _FIRST_ROUND:
        return False
    if verb not in _WEIGHTY:
        return verb == "pick"
    view = game.view(None)
    largest = max(player["size"] for player in view["players"])
    return bool(largest <= view["size_to_complete"] - _LEAST_LACKING)


def _play_out(search: Search, tries: list[tuple[int, int]]) -> list[State]:
    playouts: list[Playout] = []
    for move, seed in tries:
        playout = RoundPlayout(cast(Citadels, search.world(seed)))
        playout.table.apply_unchecked(move)
        playout.last_round, playout.hedged = _NO_LAST_ROUND, ~bits.only(search.seat)
        playout.reseed(seed)
        playouts.append(playout)
    play_out(playouts, cast(RoundEvaluator, search.evaluator).policy)
    return [playout.state for playout in playouts]


PROSPECTOR = Prospector(_moments, _play_out, motif, screening_nodes=(40, 400))
