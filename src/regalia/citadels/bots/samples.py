"""Typical inputs for Citadels' networks, from fixed games at tables of all kinds."""

from functools import cache

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.bots.features import SEAT_WORDS, Scene
from regalia.citadels.bots.hands import HAND_WORDS, write_guess
from regalia.citadels.bots.policy import Policy
from regalia.citadels.bots.script import Script
from regalia.citadels.rules.cards import options
from regalia.citadels.rules.cards.editions import PRESETS
from regalia.citadels.rules.play.state import Citadels, new_game
from regalia.core import bits
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE

_TABLE_SIZES = (2, 3, 4, 5, 6, 7, 8) * 4
# Decisions in a row are much alike, so only one in this many is kept.
_DECISIONS_PER_SAMPLE = 3
# One move in this many is random, which leads to positions that the script would avoid.
_DECISIONS_PER_RANDOM_MOVE = 8
_USUAL_PLAYERS = 5


def varied_table(players: int, rng: Rng) -> Citadels:
    """A new game of a random edition and cast, so that a network is sound under all of them."""
    edition = list(PRESETS)[rng.below(len(PRESETS))]
    named = [name for name, preset in PRESETS[edition].items() if not preset.city_size]
    preset = (named[0], named[rng.below(len(named))], options.RANDOM)[rng.below(3)]
    asked = {"edition": edition, "preset": preset, "city_size": 7 if rng.below(8) == 0 else None}
    resolved = options.resolve(players, Field(asked, "options", BadOption), rng)
    table = new_game(players, options.make_setup(resolved))
    table.settle()
    return table


def _positions_of_game(players: int, rng: Rng) -> list[Citadels]:
    table, script, legal = varied_table(players, rng), Script(False), IntList()
    positions = []
    while not table.is_over:
        seat, move = table.actor(), table.random_move(rng)
        if seat != CHANCE:
            table.list_moves(legal)
            if legal.count > 1 and rng.below(_DECISIONS_PER_SAMPLE) == 0:
                positions.append(table.clone())
            if rng.below(_DECISIONS_PER_RANDOM_MOVE):
                move = max((script.rate(table, seat, other), other) for other in legal.to_list())[1]
        table.apply_unchecked(move)
    return positions


@cache
def decisions() -> tuple[vec[i64], int, vec[i64], vec[i64], int]:
    """The arguments of `CitadelsNetwork.rate`."""
    policy, legal, rng = Policy(None), IntList(), Rng(0)
    for players in _TABLE_SIZES:
        for table in _positions_of_game(players, rng):
            table.list_moves(legal)
            policy.add(table, legal)
    owners = policy.owners
    return policy.contexts, policy.is_guessing.count, policy.moves, owners.items, owners.count


@cache
def seats() -> tuple[vec[i64], int, int]:
    """The arguments of `CitadelsNetwork.judge`."""
    scene, rng = Scene(), Rng(0)
    tables = [table for _ in range(12) for table in _positions_of_game(_USUAL_PLAYERS, rng)]
    words = vec[i64]([0] * (len(tables) * _USUAL_PLAYERS * SEAT_WORDS))
    for index, table in enumerate(tables):
        scene.write_seats(table, words, index * _USUAL_PLAYERS * SEAT_WORDS)
    return words, len(tables), _USUAL_PLAYERS


@cache
def guesses() -> tuple[vec[i64], int]:
    """The arguments of `CitadelsNetwork.guess_hands`."""
    table = _positions_of_game(_USUAL_PLAYERS, Rng(0))[-1]
    cards = bits.members(table.setup.deck.kinds())
    words = vec[i64]([0] * (len(cards) * HAND_WORDS))
    for index, card in enumerate(cards):
        write_guess(table, 0, card, words, index * HAND_WORDS)
    return words, len(cards)
