"""No level above the weakest three makes a move that its own view shows to be pointless."""

from collections import Counter
from itertools import cycle

import pytest

import regalia
from regalia.bots.games import toolkit_for
from regalia.core import bits
from regalia.core.game import referee_of, true_state
from regalia.core.knowledge import belief_of_mover
from regalia.search.evaluator import as_int_list
from regalia.search.levels import NUMBERED
from tests.bots.test_inference import worlds
from tests.citadels.tables import Table, seat

CAREFUL = ["easy", "medium", "hard", "expert", *NUMBERED[3:12], "master"]
NAMING = ("kill", "rob", "bewitch", "warrant", "threaten", "sign")


def pointless(game):
    """Judges by worlds that the mover cannot rule out, and not by the bots' own reasoning."""
    mover, legal = game.to_move, [move.split() for move in game.legal_moves()]
    if not any(words[0] in (*NAMING, "swap", "spy", "destroy") for words in legal):
        return set()
    held, seats = set(), true_state(game).seats
    for world in worlds(belief_of_mover(game), 100):
        ranks = sum(own.ranks for at, own in enumerate(world.seats) if at != mover)
        held.update(game.options["characters"][rank - 1] for rank in bits.members(ranks))
    return {
        " ".join([verb, *rest])
        for verb, *rest in legal
        if (verb in NAMING and rest[0] not in held)
        or (verb in ("swap", "spy") and not seats[int(rest[0])].hand.size)
        or (verb == "destroy" and int(rest[0]) == mover)
    }


def careful_moves(game):
    legal = as_int_list(game.legal_numbers())
    toolkit_for("citadels").drop_pointless(referee_of(game), legal)
    return set(map(game.move_text, legal.to_list()))


@pytest.mark.parametrize("edition", ["classic", "2016"])
def test_no_careful_level_wastes_a_power_in_any_cast(edition):
    met, names = Counter(), cycle(CAREFUL)
    for seed, players in enumerate([2, 3, 4, 5, 6, 7, 8, 2, 3, 4]):
        game = regalia.new("citadels", players, seed, edition=edition, preset="random")
        greedy = regalia.bot("greedy", seed)
        while game.view(None)["round"] < 4 and not game.is_over:
            wasted = pointless(game)
            if wasted and (sound := sorted(set(game.legal_moves()) - wasted)):
                met.update({move.split()[0] for move in wasted})
                # With one sound move among them, a bot that did not look would often err.
                for name in [next(names) for _ in range(3)]:
                    bot = regalia.bot(name, seed, nodes=8 if name in CAREFUL[-4:] else None)
                    assert bot.choose(game, [*wasted, sound[-1]]) not in wasted, name
            game.play(greedy.choose(game))
    assert {"kill", "rob", "bewitch", "destroy"} <= set(met)
    assert edition == "classic" or {"warrant", "threaten"} <= set(met)


@pytest.mark.parametrize("name", CAREFUL)
@pytest.mark.parametrize("character", ["spy", "magician"])
def test_no_careful_level_reaches_into_an_empty_hand(name, character):
    game = Table(seat(character), seat("king", hand="manor"), edition="2016").call(character).game
    wasted = pointless(game)
    assert {move.split()[1] for move in wasted} == {"2", "3"}
    assert regalia.bot(name, 1, nodes=8).choose(game, [*wasted, "gather cards"]) == "gather cards"


@pytest.mark.parametrize(
    ("character", "holdings", "move", "is_kept"),
    [
        ("warlord", {"city": "ivory-tower keep stables"}, "destroy 0 stables", False),
        ("warlord", {"city": "ivory-tower stables manor"}, "destroy 0 manor", False),
        ("warlord", {"city": "ivory-tower stables manor"}, "destroy 0 stables", True),
        ("magician", {"city": "park", "hand": "palace"}, "swap 1", True),
        ("magician", {"city": "park"}, "swap 1", False),
        ("magician", {"city": "manor", "hand": "palace"}, "swap 1", False),
    ],
)
def test_a_sacrifice_that_pays_is_not_pointless(character, holdings, move, is_kept):
    table = Table(seat(character, 9, **holdings), edition="2016").call(character)
    assert (move in careful_moves(table.play("gather coins").game)) == is_kept


def test_silencing_the_bell_is_not_pointless():
    table = Table(seat("warlord", 12, "bell-tower", "manor")).call("warlord")
    table.play("gather coins, build bell-tower, use bell-tower")
    assert {"destroy 0 bell-tower", "destroy 0 manor"} & careful_moves(table.game) == {
        "destroy 0 bell-tower"
    }


def test_a_bot_with_only_pointless_moves_makes_one():
    game = Table(seat("magician", hand="manor")).call("magician").game
    assert regalia.bot("expert", 1).choose(game, ["swap 1", "swap 2"]) in ("swap 1", "swap 2")


def test_only_the_weakest_three_levels_are_careless():
    levels = toolkit_for("citadels").levels
    assert [name for name, level in levels.items() if level.is_careless] == list(NUMBERED[:3])
