"""The tables that every game-independent test runs on, and ways to play them."""

import random

import regalia
from regalia import registry
from regalia.core.game import true_state
from regalia.core.knowledge import move_as_seen

DARK_CAST = "witch tax-collector wizard emperor abbot alchemist navigator diplomat queen"
DARK_PURPLE = """armory lighthouse museum imperial-treasury map-room wishing-well quarry poor-house
    bell-tower factory park hospital throne-room"""
EXPANSIONS = ["cities", "trading-posts", "orient", "strongholds"]
SETUPS = {
    "splendor-2": ("splendor", 2, {}),
    "splendor-3": ("splendor", 3, {"short_takes": True, "target": 10}),
    "splendor-4": ("splendor", 4, {"extra_nobles": True}),
    "splendor-orient": ("splendor", 2, {"expansions": ["orient"]}),
    "splendor-all": ("splendor", 3, {"expansions": EXPANSIONS}),
    "splendor-duel-2": ("splendor-duel", 2, {}),
    "splendor-duel-options": ("splendor-duel", 2, {"late_refill": True, "hoarding_loses": True}),
    "citadels-2": ("citadels", 2, {}),
    "citadels-3": ("citadels", 3, {"preset": "dark-city", "city_size": 7}),
    "citadels-4": ("citadels", 4, {"preset": "hebrew"}),
    "citadels-5": ("citadels", 5, {"characters": DARK_CAST, "purple": DARK_PURPLE}),
    "citadels-6": ("citadels", 6, {"preset": "random"}),
    "citadels-7": ("citadels", 7, {}),
    "citadels-8": ("citadels", 8, {"preset": "random"}),
    **{
        f"citadels-2016-{players}": ("citadels", players, {"edition": "2016", "preset": preset})
        for players, preset in [
            (2, "cunning-agents"),
            (3, "devious-dignitaries"),
            (4, "illustrious-emissaries"),
            (5, "ambitious-aristocrats"),
            (6, "tenacious-delegates"),
            (7, "random"),
            (8, "vicious-nobles"),
        ]
    },
}


def setups_of(*names):
    return [setup for setup in SETUPS if SETUPS[setup][0] in names]


def at_most(name, players):
    """That many players, or as many as the game seats."""
    return min(players, registry.find(name).max_players)


def start(setup, seed, **keywords):
    name, players, options = SETUPS[setup]
    return regalia.new(name, players, seed, **options, **keywords)


def walk(game, seed):
    """Plays randomly to the end, and yields the game before each move and at the end."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.play(rng.choice(sorted(game.legal_moves())))
    yield game


def finished(setup, seed):
    *_, game = walk(start(setup, seed), seed)
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def history_as_seen(game, seat):
    """`game.history` as that seat saw it."""
    state, seen = true_state(game.rewound()), []
    for text in game.history:
        move = game.move_number(text)
        seen.append(move_as_seen(state, move, text, seat))
        state.apply_unchecked(move)
    return seen
