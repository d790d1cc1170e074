"""What the environments and datasets are shown."""

import numpy as np

import regalia
from regalia import registry
from regalia.bots.games import observer_of
from regalia.core.fields import Field
from regalia.core.game import true_state
from regalia.search.networks.files import as_rows
from regalia.search.rows import Rows
from tests.duel.tables import table

DUEL = registry.find("splendor-duel")


def seen(game):
    state, observer = true_state(game), observer_of(game)
    rows = Rows(observer.words, DUEL.notation(state).actions, 2)
    rows.add(observer, state)
    values = np.array(as_rows(rows.observations, 1, observer.words)[0])
    return dict(zip(DUEL.observation_names(state), map(int, values), strict=True))


def test_each_byte_holds_what_its_name_says():
    mover = {"tokens": {"gold": 1, "red": 1}, "privileges": 2, "cards": [34]}
    rival = {"reserved": [40, 57], "blind": [40], "privileges": 0}
    found = seen(table(mover, rival, offer=[3]))
    expected = {
        "own.tokens.gold": 1,
        "own.tokens.red": 1,
        "own.privileges": 2,
        "supply": 1,
        "own.bonuses.white": 1,
        "own.colour_points.white": 2,
        "own.crowns": 1,
        "board.b2": 7,
        "board.b3": 6,
        "board.d1": 2,
        "board.d3": 0,
        "bag.white": 1,
        "royals": 15,
        "level_1.card_1.id": 3,
        "level_1.card_1.cost.pearl": 1,
        "level_1.card_1.ability": 1,
        "rival_1.reserved_1.id": 69,
        "rival_1.reserved_1.points": 0,
        "rival_1.reserved_2.id": 57,
        "rival_1.reserved_2.crowns": 2,
    }
    assert {name: found[name] for name in expected} == expected


def test_every_move_of_a_player_is_a_possible_action():
    state = true_state(regalia.new("splendor-duel", seed=1))
    assert list(DUEL.possible_actions(state, Field({}, "options", regalia.BadOption))) == [
        *range(388)
    ]
